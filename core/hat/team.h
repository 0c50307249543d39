/* Dresses a hat in one team's colour. */
#pragma once

#include "core/hat/hat_data.h"

/* Replaces the cloth, the hem and the threads of a hat whose dyes and layers are chosen. */
void team_dress(Color team, Hat *hat);
