/* The pictures of the HTML report, as SVG. They are drawn from the tables that tables.h makes.
 * Of two reports, each gets its own picture, to the same scale. */
#ifndef BALANCE_CHARTS_H
#define BALANCE_CHARTS_H

#include "balance/report_write.h"

/* Writes nothing if no pilot flew. */
void charts_write(TextBuilder *html, const Findings *findings);

#endif
