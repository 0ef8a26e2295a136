/** What the lock needs from a Redis client library, and that over Jedis and over Lettuce. */
@NullMarked
package dev.lockbench.fencedqueue.driver;

import org.jspecify.annotations.NullMarked;
