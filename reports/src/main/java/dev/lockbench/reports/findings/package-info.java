/** What a run's files add up to, before any thought of how it is shown. */
@NullMarked
package dev.lockbench.reports.findings;

import org.jspecify.annotations.NullMarked;
