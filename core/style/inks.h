/* Inks: the names by which layers and drawings ask for a colour. */
#pragma once

#include "core/style/reader.h"

bool read_letters(Reader *reader, const Node *top);

/* A colour's name or a letter. */
ValueReader read_ink;

/* The ink that a character of a drawing stands for, or UNSET. */
int ink_of_character(const Reader *reader, char character);
