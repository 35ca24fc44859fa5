#include "platform/video/soft/raster.h"

#include <math.h>

static LongFixed to_fixed(double value)
{
    return llrint(value * FIXED_ONE);
}

/* The first pixel whose middle is not before `edge`. */
static int64_t first_pixel(LongFixed edge)
{
    return (edge + FIXED_ONE / 2 - 1) >> 16;
}

/* One of the patch's two axes: its direction in the window, and the size along it. */
typedef struct {
    double x, y, size;
} Axis;

static Box find_bounds(double centre_x, double centre_y, Axis across, Axis down)
{
    double reach_x = (fabs(across.x) * across.size + fabs(down.x) * down.size) / 2;
    double reach_y = (fabs(across.y) * across.size + fabs(down.y) * down.size) / 2;
    int left = (int)first_pixel(to_fixed(centre_x - reach_x));
    int top = (int)first_pixel(to_fixed(centre_y - reach_y));

    return (Box){left, top, (int)first_pixel(to_fixed(centre_x + reach_x)) - left,
                 (int)first_pixel(to_fixed(centre_y + reach_y)) - top};
}

/* `first_row` is measured from the patch's centre. */
static Band find_band(Axis axis, double centre_x, double first_row)
{
    if (axis.x == 0) { /* Its sides are level, and the bounds keep to them. */
        return (Band){0, 0, INT64_MAX / 2};
    }
    double slope = -axis.y / axis.x;
    return (Band){to_fixed(centre_x + first_row * slope), to_fixed(slope),
                  to_fixed(axis.size / 2 / fabs(axis.x))};
}

/* The middles of the first and last pixels of a stretch of an image. */
static void find_limits(float start, float size, int image_size, Fixed *low, Fixed *high)
{
    int first = int_min((int)(start + 0.5F), image_size - 1);
    int last = (int)(start + size + 0.5F) - 1;

    *low = FIXED(first);
    *high = FIXED(int_clamp(last, first, image_size - 1));
}

Raster raster_begin(const Patch *patch, Box clip)
{
    double sine = (double)angle_sin(patch->heading) / FIXED_ONE;
    double cosine = (double)angle_cos(patch->heading) / FIXED_ONE;
    Axis across = {cosine, -sine, patch->target.width};
    Axis down = {sine, cosine, patch->target.height};
    double centre_x = patch->target.x + across.size / 2;
    double centre_y = patch->target.y + down.size / 2;
    Raster raster = {box_overlap(find_bounds(centre_x, centre_y, across, down), clip)};

    /* From the centre to the middle of the first pixel of the bounds. */
    double x = raster.bounds.x + 0.5 - centre_x;
    double y = raster.bounds.y + 0.5 - centre_y;
    raster.bands[0] = find_band(across, centre_x, y);
    raster.bands[1] = find_band(down, centre_x, y);

    int level = patch_level(patch);
    Area source = patch_source_at(patch, level);
    double scale_x = source.width / across.size;
    double scale_y = source.height / down.size;
    raster.corner_x =
        to_fixed(source.x + source.width / 2 - 0.5 + (x * across.x + y * across.y) * scale_x);
    raster.corner_y =
        to_fixed(source.y + source.height / 2 - 0.5 + (x * down.x + y * down.y) * scale_y);
    raster.row_step = (Vec){(Fixed)to_fixed(across.y * scale_x), (Fixed)to_fixed(down.y * scale_y)};

    Walk *walk = &raster.walk;
    walk->bitmap = image_level(patch->image, level);
    walk->step = (Vec){(Fixed)to_fixed(across.x * scale_x), (Fixed)to_fixed(down.x * scale_y)};
    find_limits(source.x, source.width, walk->bitmap->width, &walk->low.x, &walk->high.x);
    find_limits(source.y, source.height, walk->bitmap->height, &walk->low.y, &walk->high.y);
    return raster;
}

Span raster_span(const Raster *raster, int y)
{
    int64_t left = raster->bounds.x;
    int64_t right = left + raster->bounds.width;

    for (int i = 0; i < COUNT_OF(raster->bands); i++) {
        const Band *band = &raster->bands[i];
        LongFixed middle = band->middle + band->slope * (y - raster->bounds.y);
        int64_t from = first_pixel(middle - band->reach);
        int64_t to = first_pixel(middle + band->reach);

        left = from > left ? from : left;
        right = to < right ? to : right;
    }
    return left < right ? (Span){(int)left, (int)(right - left)} : (Span){raster->bounds.x, 0};
}

void raster_sample(const Raster *raster, int y, Span span, Pixel *out)
{
    Walk walk = raster->walk;
    int64_t columns = span.x - raster->bounds.x;
    int64_t rows = y - raster->bounds.y;

    walk.start.x = (Fixed)(raster->corner_x + columns * walk.step.x + rows * raster->row_step.x);
    walk.start.y = (Fixed)(raster->corner_y + columns * walk.step.y + rows * raster->row_step.y);
    row_sample(out, span.count, &walk);
}
