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

/* One of the quad's two axes: its direction in the window, and the size along it. */
typedef struct {
    double x, y, size;
} QuadAxis;

static Box find_bounds(double centre_x, double centre_y, QuadAxis across, QuadAxis down)
{
    double reach_x = (fabs(across.x) * across.size + fabs(down.x) * down.size) / 2;
    double reach_y = (fabs(across.y) * across.size + fabs(down.y) * down.size) / 2;
    int left = (int)first_pixel(to_fixed(centre_x - reach_x));
    int top = (int)first_pixel(to_fixed(centre_y - reach_y));

    return (Box){left, top, (int)first_pixel(to_fixed(centre_x + reach_x)) - left,
                 (int)first_pixel(to_fixed(centre_y + reach_y)) - top};
}

/* `first_row` is measured from the quad's centre. */
static EdgePair find_edges(QuadAxis axis, double centre_x, double first_row)
{
    if (axis.x == 0) { /* These edges are horizontal, so the bounds already apply them. */
        return (EdgePair){0, 0, INT64_MAX / 2};
    }
    double slope = -axis.y / axis.x;
    return (EdgePair){to_fixed(centre_x + first_row * slope), to_fixed(slope),
                      to_fixed(axis.size / 2 / fabs(axis.x))};
}

/* The middles of the first and last pixels of a range of an image's rows or columns. */
static void find_limits(float start, float size, int image_size, Fixed *low, Fixed *high)
{
    int first = int_min((int)(start + 0.5F), image_size - 1);
    int last = (int)(start + size + 0.5F) - 1;

    *low = FIXED(first);
    *high = FIXED(int_clamp(last, first, image_size - 1));
}

Raster raster_begin(const ScreenQuad *quad, Box clip)
{
    double sine = (double)angle_sin(quad->heading) / FIXED_ONE;
    double cosine = (double)angle_cos(quad->heading) / FIXED_ONE;
    QuadAxis across = {cosine, -sine, quad->target.width};
    QuadAxis down = {sine, cosine, quad->target.height};
    double centre_x = quad->target.x + across.size / 2;
    double centre_y = quad->target.y + down.size / 2;
    Raster raster = {box_overlap(find_bounds(centre_x, centre_y, across, down), clip)};

    /* From the centre to the middle of the first pixel of the bounds. */
    double x = raster.bounds.x + 0.5 - centre_x;
    double y = raster.bounds.y + 0.5 - centre_y;
    raster.edges[0] = find_edges(across, centre_x, y);
    raster.edges[1] = find_edges(down, centre_x, y);

    int level = screen_quad_level(quad);
    FloatBox source = screen_quad_source_at(quad, level);
    double scale_x = source.width / across.size;
    double scale_y = source.height / down.size;
    raster.corner_x =
        to_fixed(source.x + source.width / 2 - 0.5 + (x * across.x + y * across.y) * scale_x);
    raster.corner_y =
        to_fixed(source.y + source.height / 2 - 0.5 + (x * down.x + y * down.y) * scale_y);
    raster.row_step = (Vec){(Fixed)to_fixed(across.y * scale_x), (Fixed)to_fixed(down.y * scale_y)};

    SampleLine *walk = &raster.walk;
    walk->bitmap = image_level(quad->image, level);
    walk->step = (Vec){(Fixed)to_fixed(across.x * scale_x), (Fixed)to_fixed(down.x * scale_y)};
    find_limits(source.x, source.width, walk->bitmap->width, &walk->low.x, &walk->high.x);
    find_limits(source.y, source.height, walk->bitmap->height, &walk->low.y, &walk->high.y);
    return raster;
}

PixelRun raster_run(const Raster *raster, int y)
{
    int64_t left = raster->bounds.x;
    int64_t right = left + raster->bounds.width;

    for (int i = 0; i < COUNT_OF(raster->edges); i++) {
        const EdgePair *pair = &raster->edges[i];
        LongFixed middle = pair->middle + pair->slope * (y - raster->bounds.y);
        int64_t from = first_pixel(middle - pair->reach);
        int64_t to = first_pixel(middle + pair->reach);

        left = from > left ? from : left;
        right = to < right ? to : right;
    }
    return left < right ? (PixelRun){(int)left, (int)(right - left)}
                        : (PixelRun){raster->bounds.x, 0};
}

SampleLine raster_line(const Raster *raster, int y, PixelRun run)
{
    SampleLine walk = raster->walk;
    int64_t columns = run.x - raster->bounds.x;
    int64_t rows = y - raster->bounds.y;

    walk.start.x = (Fixed)(raster->corner_x + columns * walk.step.x + rows * raster->row_step.x);
    walk.start.y = (Fixed)(raster->corner_y + columns * walk.step.y + rows * raster->row_step.y);
    return walk;
}
