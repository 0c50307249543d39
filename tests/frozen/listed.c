#include "tests/frozen/listed.h"

static const char *const GRID[] = {
    "/hat/42.png?view=side&scale=4",
    "/hat/42.json?view=side&scale=4",
    "/hat/alice.png?yaw=17&tilt=9&format=rgba",
    "/hat/2147483647.png?yaw=200&tilt=30&width=47&depth=47&height=26",
    "/hat/-1.png?view=top&yaw=33",
    "/hat/3.png?width=8&depth=47&height=3&yaw=301&tilt=12",
    "/hat/4.png?width=18&canvas=64&anchor=32,22",
    "/hat/5.png?canvas=24x16&anchor=center&background=f7efdf&outline=123",
    "/atlas.png?seeds=0..255",
    "/atlas.png?seeds=300..315&views=8",
    "/atlas.png?seeds=400..415&views=8&tilt=20",
    "/atlas.png?seeds=500..563&views=top",
    "/atlas.png?seeds=600..615&views=front,front-right,top&width=32&tilt=10",
    "/atlas.png?seeds=700..715&views=front,back-left,top&width=24&canvas=32",
    "/atlas.png?seeds=800..831&views=4&width=18&depth=17&height=8&canvas=24",
    "/atlas.png?seeds=900..915&views=front,front-left,top&width=18&tilt=15&canvas=32",
    "/atlas.png?seeds=1000..1015&views=front,side,top&width=13&canvas=20",
    "/atlas.png?seeds=1100..1115&views=front,side,top&width=10&depth=9&height=4&canvas=16",
    "/atlas.png?seeds=1200..1207&views=front,back-right,top&width=8&tilt=30&canvas=16",
    "/atlas.png?seeds=1300..1303&views=front,front-right,top&curve=1&height=26&corners=2&tilt=5",
    "/atlas.png?seeds=1400..1403&views=front,front-right,top&curve=6&width=38&corners=6&tilt=25",
    "/atlas.png?seeds=1500..1507&cloth=a8232f&thread=fff4dc,f2bd4b&outline=false",
    "/atlas.png?seeds=1600..1607&views=front,top&map=flat&tilt=20",
    "/atlas.png?seeds=1700..1703&views=front,front-right,top&map=normal&tilt=20",
    "/atlas.png?seeds=1800..1801&views=side&map=normal-dx&width=18&outline=false",
    "/atlas.json?seeds=7,Alice&views=front,side,top&anchor=center&scale=2&prefix=a-",
    "/hats.json?seeds=0..63,alice,76561198000000001",
    "/hats.json?seeds=100..115&width=18&yaw=100&tilt=20&canvas=20&cloth=123&thread=fed",
    "/hats.json?seeds=200..207&view=top&width=47&outline=false&anchor=center",
};

static const char *const SEEDS[] = {
    "0,-0,-0.0,007,42.0,.0,4.,-1,2147483647,2147483648,9007199254740992.0,76561198000000001",
    ("12e45,1e5,0e0,0x10,1_000,1.2.3,1-3,.,-,..5,5..,a..b,123e4567-e89b-12d3-a456-"
     "426614174000"),
    "undefined,null,None,NaN,true,any,chust:1,x.svg,x.png,john.doe,[1],a;b,a%26amp;b,%2541",
    "ALICE,Mary+Ann,Mary%2BAnn,%20Mary%20%20Ann%20,C%2B%2B,%2B7,%22x%22,a%5Cb,a%2Fb,a%3Fb",
    "%D0%97,%D0%B7,%C3%A9,e%CC%81,%C2%A0x,%EF%BB%BFx,x%E2%80%A8,%F0%9F%8E%A9",
};

static const char *const DIRECTIONS[] = {"south", "south-east", "east", "north-east",
                                         "north", "north-west", "west", "south-west",
                                         "down",  "up"};

static const char *const PALETTES[] = {
    "%23102030+%23c04030+%23f0e0d0",
    "102030%0D%0Ac04030%0D%0Af0e0d0%0D%0A",
    "GIMP+Palette%0AName:+Dusk%0A%23%0A16+32+48+night%0A192+64+48+brick%0A240+224+208%0A",
    "JASC-PAL%0A0100%0A3%0A16+32+48%0A192+64+48%0A240+224+208%0A",
    "%3Bpaint.net+Palette+File%0AFF102030%0AFFC04030%0AFFF0E0D0%0A",
};

void listed_spellings(Ledger *ledger) {
    for (int i = 0; i < COUNT_OF(DIRECTIONS); i++) {
        ledger_answer(ledger, "/hat/%d.png?style=topu&pitch=10&view=%s", i, DIRECTIONS[i]);
        ledger_answer(ledger, "/hat/%d.json?s=40&view=%s", i, DIRECTIONS[i]);
        ledger_answer(ledger, "/atlas.png?seeds=%d&roll=10&views=top,%s", i, DIRECTIONS[i]);
        ledger_answer(ledger, "/atlas.json?seeds=%d&views=top,%s", i, DIRECTIONS[i]);
    }
    for (int i = 0; i < COUNT_OF(PALETTES); i++) {
        ledger_answer(ledger, "/atlas.png?seeds=0..7&style=any&palette=%s", PALETTES[i]);
    }
}

void listed_seeds(Ledger *ledger) {
    for (int i = 0; i < COUNT_OF(SEEDS); i++) {
        ledger_answer(ledger, "/hats.json?seeds=%s&style=any", SEEDS[i]);
    }
}

void listed_grid(Ledger *ledger, const char *fixed) {
    for (int i = 0; i < COUNT_OF(GRID); i++) {
        ledger_answer(ledger, "%s&%s", GRID[i], fixed);
    }
}
