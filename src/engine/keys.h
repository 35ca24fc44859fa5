/* Names for the rest of the keyboard; event.h has the arrows, Space, Enter, F1 to F12 and a few
 * more. Only input.h includes this header, so a program that includes neither can have a KEY_A
 * of its own.
 *
 * A name is a position on a US keyboard: KEY_W, KEY_A, KEY_S and KEY_D are the same four keys
 * under a player's left hand in any layout. */
#ifndef ENGINE_KEYS_H
#define ENGINE_KEYS_H

#include "engine/event.h"

/* clang-format off */
enum {
    KEY_A = 4, KEY_B, KEY_C, KEY_D, KEY_E, KEY_F, KEY_G, KEY_H, KEY_I, KEY_J, KEY_K, KEY_L, KEY_M,
    KEY_N, KEY_O, KEY_P, KEY_Q,
    KEY_S = KEY_R + 1, KEY_T, KEY_U, KEY_V, KEY_W, KEY_X, KEY_Y, KEY_Z,

    KEY_1 = 30, KEY_2, KEY_3, KEY_4, KEY_5, KEY_6, KEY_7, KEY_8, KEY_9, KEY_0,

    KEY_MINUS = 45, KEY_EQUALS, KEY_LEFT_BRACKET, KEY_RIGHT_BRACKET, KEY_BACKSLASH,
    KEY_SEMICOLON = 51, KEY_APOSTROPHE, KEY_GRAVE,
    KEY_SLASH = 56, KEY_CAPS_LOCK,

    KEY_PRINT_SCREEN = 70, KEY_SCROLL_LOCK, KEY_PAUSE, KEY_INSERT, KEY_HOME, KEY_PAGE_UP,
    KEY_END = 77, KEY_PAGE_DOWN,

    /* The numeric keypad. */
    KEY_NUM_LOCK = 83, KEY_PAD_DIVIDE, KEY_PAD_MULTIPLY, KEY_PAD_MINUS, KEY_PAD_PLUS,
    KEY_PAD_1 = 89, KEY_PAD_2, KEY_PAD_3, KEY_PAD_4, KEY_PAD_5, KEY_PAD_6, KEY_PAD_7, KEY_PAD_8,
    KEY_PAD_9, KEY_PAD_0, KEY_PAD_PERIOD,

    /* GUI is the Windows or Command key. */
    KEY_LEFT_CTRL = 224, KEY_LEFT_SHIFT,
    KEY_LEFT_GUI = 227, KEY_RIGHT_CTRL, KEY_RIGHT_SHIFT,
    KEY_RIGHT_GUI = 231
};
/* clang-format on */

#endif
