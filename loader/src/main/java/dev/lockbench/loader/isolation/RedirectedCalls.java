package dev.lockbench.loader.isolation;

import java.lang.management.RuntimeMXBean;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.Calendar;
import java.util.Date;
import java.util.Locale;
import java.util.TimeZone;

/**
 * Where {@link CallSites} sends calls that would read the JVM's clock or identity. Every loader
 * defines this class anew and answers for it, so the same rewritten bytes serve all machines.
 *
 * <p>A method stands in for the JDK's of the same name and descriptor, with the receiver as first
 * argument. The {@code now} methods, which differ only in what they return, add that type's name.
 */
@SuppressWarnings("JavaUtilDate") // Locks use Date, so it has to be redirected.
public final class RedirectedCalls {
  private RedirectedCalls() {}

  private static Surroundings here() {
    return (Surroundings) RedirectedCalls.class.getClassLoader();
  }

  public static long currentTimeMillis() {
    return here().now().toEpochMilli();
  }

  public static Clock system(ZoneId zone) {
    return ((InstantSource) here()::now).withZone(zone);
  }

  public static InstantSource system() {
    return systemUTC();
  }

  public static Clock systemUTC() {
    return system(ZoneOffset.UTC);
  }

  public static Clock systemDefaultZone() {
    return system(ZoneId.systemDefault());
  }

  public static Clock tickMillis(ZoneId zone) {
    return Clock.tick(system(zone), Duration.ofMillis(1));
  }

  public static Clock tickSeconds(ZoneId zone) {
    return Clock.tick(system(zone), Duration.ofSeconds(1));
  }

  public static Instant nowInstant() {
    return here().now();
  }

  public static LocalDate nowLocalDate() {
    return LocalDate.now(systemDefaultZone());
  }

  public static LocalDate nowLocalDate(ZoneId zone) {
    return LocalDate.now(system(zone));
  }

  public static LocalDateTime nowLocalDateTime() {
    return LocalDateTime.now(systemDefaultZone());
  }

  public static LocalDateTime nowLocalDateTime(ZoneId zone) {
    return LocalDateTime.now(system(zone));
  }

  public static LocalTime nowLocalTime() {
    return LocalTime.now(systemDefaultZone());
  }

  public static LocalTime nowLocalTime(ZoneId zone) {
    return LocalTime.now(system(zone));
  }

  public static OffsetDateTime nowOffsetDateTime() {
    return OffsetDateTime.now(systemDefaultZone());
  }

  public static OffsetDateTime nowOffsetDateTime(ZoneId zone) {
    return OffsetDateTime.now(system(zone));
  }

  public static OffsetTime nowOffsetTime() {
    return OffsetTime.now(systemDefaultZone());
  }

  public static OffsetTime nowOffsetTime(ZoneId zone) {
    return OffsetTime.now(system(zone));
  }

  public static ZonedDateTime nowZonedDateTime() {
    return ZonedDateTime.now(systemDefaultZone());
  }

  public static ZonedDateTime nowZonedDateTime(ZoneId zone) {
    return ZonedDateTime.now(system(zone));
  }

  public static Date newDate() {
    return new Date(currentTimeMillis());
  }

  public static Calendar getInstance() {
    return setToNow(Calendar.getInstance());
  }

  public static Calendar getInstance(TimeZone zone) {
    return setToNow(Calendar.getInstance(zone));
  }

  public static Calendar getInstance(Locale locale) {
    return setToNow(Calendar.getInstance(locale));
  }

  public static Calendar getInstance(TimeZone zone, Locale locale) {
    return setToNow(Calendar.getInstance(zone, locale));
  }

  public static Calendar setToNow(Calendar calendar) {
    calendar.setTimeInMillis(currentTimeMillis());
    return calendar;
  }

  public static long pid(ProcessHandle process) {
    return process.equals(ProcessHandle.current()) ? here().pid() : process.pid();
  }

  public static long getPid(RuntimeMXBean runtime) {
    return here().pid();
  }

  public static String getName(RuntimeMXBean runtime) {
    return runtime.getName().replaceFirst("^\\d+", Long.toString(here().pid()));
  }

  @SuppressWarnings("deprecation") // Unlike threadId(), a machine's threads can override it.
  public static long threadId(Thread thread) {
    return thread.getId();
  }
}
