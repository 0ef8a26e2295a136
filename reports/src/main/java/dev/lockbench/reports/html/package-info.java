/** Self-contained pages: templates, their views, and the data that their scripts draw. */
@NullMarked
package dev.lockbench.reports.html;

import org.jspecify.annotations.NullMarked;
