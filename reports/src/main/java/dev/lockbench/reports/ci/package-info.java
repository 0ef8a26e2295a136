/** JUnit XML and the Markdown summary, which agree with the exit code of {@code verify}. */
@NullMarked
package dev.lockbench.reports.ci;

import org.jspecify.annotations.NullMarked;
