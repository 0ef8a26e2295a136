/** What the strategies share: their settings, and Jedis and Lettuce set up from them. */
@NullMarked
package dev.lockbench.impls.clients;

import org.jspecify.annotations.NullMarked;
