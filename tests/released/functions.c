/* The engine's functions as they were released. This file is only compiled: it fails if one has
 * gone, or has another type. */
#include "base/hash.h"
#include "base/random.h"
#include "engine/input.h"
#include "engine/loop.h"
#include "engine/overlay.h"
#include "platform/simple_game.h"

/* NOLINTNEXTLINE(bugprone-macro-parentheses) */
#define KEPT(result, name, ...) \
    _Static_assert(_Generic(&name, result(*)(__VA_ARGS__) : 1, default : 0), #name " has changed")

/* base/angle.h */
KEPT(Angle, angle_wrap, int64_t);
KEPT(Fixed, angle_sin, Angle);
KEPT(Fixed, angle_cos, Angle);
KEPT(Angle, angle_of, Vec);
KEPT(Angle, angle_toward, Vec, Vec);
KEPT(Angle, angle_approach, Angle, Angle, Angle);
KEPT(Vec, vec_from_angle, Angle, Fixed);
KEPT(Vec, vec_rotate, Vec, Angle);

/* base/fixed.h */
KEPT(int32_t, int_min, int32_t, int32_t);
KEPT(int32_t, int_max, int32_t, int32_t);
KEPT(int32_t, int_clamp, int32_t, int32_t, int32_t);
KEPT(int32_t, int_abs, int32_t);
KEPT(Fixed, fixed_narrow, int64_t);
KEPT(Fixed, fixed_mul, Fixed, Fixed);
KEPT(Fixed, fixed_ratio, int64_t, int64_t);
KEPT(int32_t, fixed_whole, Fixed);
KEPT(Fixed, fixed_lerp, Fixed, Fixed, Fixed);
KEPT(Vec, vec_at, int32_t, int32_t);
KEPT(Vec, vec_add, Vec, Vec);
KEPT(Vec, vec_sub, Vec, Vec);
KEPT(Vec, vec_scale, Vec, Fixed);
KEPT(Vec, vec_lerp, Vec, Vec, Fixed);
KEPT(Fixed, vec_dot, Vec, Vec);
KEPT(bool, vec_within, Vec, Vec, Fixed);
KEPT(Fixed, vec_length, Vec);
KEPT(Vec, vec_limit, Vec, Fixed);

/* base/hash.h */
KEPT(Hash, hash_number, Hash, int64_t);
KEPT(Hash, hash_bytes, Hash, const void *, size_t);

/* base/random.h */
KEPT(uint32_t, random_next, Random *);
KEPT(int32_t, random_between, Random *, int32_t, int32_t);
KEPT(int32_t, random_spread, Random *, int32_t);

/* engine/cue.h */
KEPT(void, cues_add, Cues *, SoundId, Fixed);

/* engine/draw.h */
KEPT(void, draw_begin, DrawList *, ImageId);
KEPT(void, draw_quad, DrawList *, Quad);
KEPT(void, draw_box, DrawList *, Box, ImageId, Colour);
KEPT(void, draw_line, DrawList *, Vec, Vec, Fixed, Colour);
KEPT(void, draw_text, DrawList *, Vec, TextStyle, const char *, ...);
KEPT(int, draw_text_lines, const DrawList *, TextStyle, const char *);
KEPT(int32_t, draw_text_pitch, TextStyle);
KEPT(void, draw_clip, DrawList *, Box);
KEPT(void, draw_unclip, DrawList *);
KEPT(Colour, colour_fade, Colour, Fixed);
KEPT(bool, box_holds, Box, Vec);

/* engine/engine.h */
KEPT(void, engine_tick, Tick *);
KEPT(void, engine_draw, const Frame *);
KEPT(Vec, frame_position, const Frame *, const Sprite *);
KEPT(void, frame_draw_sprite, const Frame *, const Sprite *, Quad);
KEPT(void, tick_cue, Tick *, SoundId, const Sprite *);

/* engine/event.h */
KEPT(bool, event_is_press, Event, EventType, int);
KEPT(bool, events_add, EventQueue *, Event);
KEPT(bool, events_next, EventQueue *, Event *);
KEPT(void, events_clear, EventQueue *);

/* engine/input.h */
KEPT(ControlState, tick_key, const Tick *, int);
KEPT(ControlState, tick_mouse, const Tick *, int);
KEPT(ControlState, tick_pad, const Tick *, int, int);
KEPT(Vec, tick_pointer, const Tick *);
KEPT(void, engine_input_add, EngineInput *, Event);
KEPT(void, engine_input_end_tick, EngineInput *);

/* engine/loop.h */
KEPT(void, loop_init, Loop *);
KEPT(void, loop_start, Loop *, const Clock *, const LoopHooks *);
KEPT(void, loop_begin, Loop *, const Clock *);
KEPT(bool, loop_frame, Loop *, const Clock *, const LoopHooks *);
KEPT(void, loop_stop, Loop *);
KEPT(bool, loop_is_running, const Loop *);
KEPT(void, loop_set_wait, Loop *, int64_t);

/* engine/magazine.h */
KEPT(bool, magazine_init, Magazine *, int, int, MagazineMode);
KEPT(int, magazine_take, Magazine *);
KEPT(bool, magazine_release, Magazine *, int);
KEPT(int, magazine_count, const Magazine *);
KEPT(int, magazine_in_use, const Magazine *, int *);
KEPT(int, magazine_size, const Magazine *);
KEPT(bool, magazine_is_busy, const Magazine *, int);

/* engine/overlay.h */
KEPT(void, overlay_draw_channels, const Frame *);
KEPT(void, overlay_draw_magazines, const Frame *, Box);

/* engine/sprites.h */
KEPT(void, engine_init, Engine *);
KEPT(bool, engine_add_magazine, Engine *, int, int, MagazineMode);
KEPT(bool, engine_add_empty_magazine, Engine *);
KEPT(Sprite *, engine_spawn, Engine *, int, int, Vec);
KEPT(Sprite *, engine_spawn_named, Engine *, int, int, Vec, const char *);
KEPT(Sprite *, engine_find, const Engine *, const char *);
KEPT(Sprite *, engine_resolve, const Engine *, SpriteRef);
KEPT(void, engine_retire, Sprite *);
KEPT(void, engine_retire_all, Engine *);
KEPT(void, engine_sweep, Engine *);
KEPT(int, engine_slot, const Engine *, const Sprite *);
KEPT(Sprite *, engine_next, const Engine *, int, int *);

/* platform/simple_game.h */
KEPT(int, simple_game_main, const SimpleGame *, int, char **);
