/**
 * One small faulty lock for each way in which Redis locks fail in the field, beside its correct
 * twin. Each overrides only the step that it gets wrong.
 */
@NullMarked
package dev.lockbench.verify.zoo;

import org.jspecify.annotations.NullMarked;
