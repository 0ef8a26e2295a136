package dev.lockbench.verify.show;

import dev.lockbench.runformat.verify.Aim;
import dev.lockbench.verify.record.Trace;
import dev.lockbench.verify.record.Traffic;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Shortens what a trial sent: its key becomes {@code k}, and a script gets a name. */
final class Abbreviator {
  private static final int LONGEST_WORD = 48;
  private static final Pattern UUID_TAIL =
      Pattern.compile("(?<=\\p{XDigit}{4})\\p{XDigit}{4}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

  private final String key;
  private final Map<String, String> textByHash;
  private final Map<String, String> nameByText = new LinkedHashMap<>();

  Abbreviator(Trace trace) {
    this.key = trace.key();
    this.textByHash =
        trace.scripts().stream()
            .collect(Collectors.toMap(Abbreviator::sha1, text -> text, (one, other) -> one));
  }

  String command(Traffic command) {
    if (command.isMessage()) {
      return Aim.MESSAGE;
    }
    List<String> words = new ArrayList<>(command.words());
    int script =
        command.name().startsWith("EVAL") ? 1 : command.name().equals("SCRIPT") ? 2 : words.size();
    if (script < words.size()) {
      String text = textByHash.getOrDefault(words.get(script), words.get(script));
      words.set(
          script, nameByText.computeIfAbsent(text, unnamed -> "script-" + (nameByText.size() + 1)));
    }
    return words.stream().map(this::word).collect(Collectors.joining(" "));
  }

  String text(String text) {
    return UUID_TAIL.matcher(text.replace(key, "k")).replaceAll("…").replaceAll("\\p{Cntrl}", "?");
  }

  String word(String word) {
    String text = text(word);
    return text.length() <= LONGEST_WORD ? text : text.substring(0, LONGEST_WORD) + "…";
  }

  /** The text of each script that was named so far. */
  Map<String, String> scripts() {
    Map<String, String> scripts = new LinkedHashMap<>();
    nameByText.forEach((text, name) -> scripts.put(name, text));
    return scripts;
  }

  private static String sha1(String script) {
    try {
      return HexFormat.of()
          .formatHex(
              MessageDigest.getInstance("SHA-1").digest(script.getBytes(StandardCharsets.UTF_8)));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every JVM has SHA-1", e);
    }
  }
}
