#include "core/hat/hat_name.h"

#include "core/base/bits.h"
#include "core/base/text.h"
#include "core/hat/color_name.h"

/* Takes `word`, and the space after it, off the start of `text` if it is there. */
static bool cut_word(Text *text, const char *word) {
    Text rest = *text;
    Text first;
    if (!text_cut(&rest, ' ', &first) || !text_matches(first, text_of(word))) {
        return false;
    }
    *text = text_trimmed(rest);
    return true;
}

static bool names_a_cap(Text title) {
    static const char *const NOUNS[] = {"cap",   "hat",   "skullcap", "tubeteika",
                                        "doppa", "doppi", "fez"};
    while (title.length > 0) {
        Text word;
        text_cut(&title, ' ', &word);
        for (size_t i = 0; i < sizeof NOUNS / sizeof *NOUNS; i++) {
            if (text_matches(word, text_of(NOUNS[i]))) {
                return true;
            }
        }
    }
    return false;
}

/* A title is made to fit the sentence: "The Miners' Hats" gives "Miners' Hat". */
static void add_noun(const Style *style, const char *cloth, char *name, size_t size) {
    char words[STYLE_MAX_TITLE + 1] = "";
    string_append(words, sizeof words, "%s", style->noun != NULL ? style->noun : style->title);
    const bool is_file_name = style->noun == NULL && style->title == style->name;
    for (char *at = words; *at != '\0'; at++) {
        if ((unsigned char)*at < ' ' || (is_file_name && (*at == '-' || *at == '_'))) {
            *at = ' ';
        }
    }
    Text noun = text_trimmed(text_of(words));
    if (style->noun == NULL) {
        (void)(cut_word(&noun, "the") || cut_word(&noun, "a") || cut_word(&noun, "an"));
        cut_word(&noun, cloth);
        if (!names_a_cap(noun) && text_ends_with(noun, text_of("s")) &&
            names_a_cap((Text){noun.bytes, noun.length - 1})) {
            noun.length--;
        }
    }
    if (noun.length > 0) {
        string_append(name, size, " %.*s", (int)noun.length, noun.bytes);
    }
    if (noun.length == 0 || (style->noun == NULL && !names_a_cap(noun))) {
        string_append(name, size, " cap");
    }
}

/* The colour takes the place of {color}, or else comes first, after any article. It is left out
 * where it would repeat the cloth's. */
static void add_ornament(const Hat *hat, Text words, int ink, char *name, size_t size) {
    static const char PLACE[] = "{color}";
    const ColorName color = color_name(hat_dye_of(hat, hat->inks[ink]));
    const char *word = color != color_name(hat->cloth) ? color_name_word(color) : "";
    const bool has_article = cut_word(&words, "a") || cut_word(&words, "an");
    const char *place = text_find(words, PLACE);
    const Text before = {words.bytes, place != NULL ? (size_t)(place - words.bytes) : 0};
    const Text after = text_after(words, place != NULL ? before.length + strlen(PLACE) : 0);
    const Text parts[] = {text_trimmed(before), text_of(word), text_trimmed(after)};
    char phrase[STYLE_MAX_TRAIT_WORDS + 16] = "";
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
        if (parts[i].length > 0) {
            string_append(phrase, sizeof phrase, " %.*s", (int)parts[i].length, parts[i].bytes);
        }
    }
    if (phrase[0] != '\0') {
        const char *article = strchr("aeiouAEIOU", phrase[1]) != NULL ? " an" : " a";
        string_append(name, size, " with%s%s", has_article ? article : "", phrase);
    }
}

void hat_name(const Hat *hat, int main_thread, char *name, size_t size) {
    const char *cloth = color_name_word(color_name(hat->cloth));
    name[0] = '\0';
    string_append(name, size, "%c%s", cloth[0] - 'a' + 'A', cloth + 1);
    add_noun(hat->style, cloth, name, size);
    if (hat->traits != 0) {
        const int first = bits_lowest(hat->traits);
        const MotifTrait *trait = &hat->style->traits[first];
        add_ornament(hat, text_trimmed(text_of(trait->words)),
                     trait->ink != UNSET ? trait->ink : hat->trait_inks[first], name, size);
    } else if (main_thread != UNSET) {
        add_ornament(hat, text_of("embroidery"), INK_THREADS + main_thread * TONE_COUNT, name,
                     size);
    }
}
