package dev.lockbench.runformat;

import java.util.regex.Pattern;

/** Keeps passwords out of a run's files. */
public final class Secrets {
  public static final String HIDDEN = "***";

  private static final Pattern IN_URL =
      Pattern.compile("(://[^:/@\\s]*:|://(?=[^:/@\\s]+@))(?:(?!,\\w+://).)*@");
  private static final Pattern IN_SETTING =
      Pattern.compile("(?is)((?:password|passwd|secret|auth)[\\w.-]*=).*");

  private Secrets() {}

  /** The argument without the password of a URL, or the value of a {@code password=} setting. */
  public static String hide(String argument) {
    String withoutUrls = IN_URL.matcher(argument).replaceAll("$1" + HIDDEN + "@");
    return IN_SETTING.matcher(withoutUrls).replaceAll("$1" + HIDDEN);
  }
}
