package dev.lockbench.linearizability.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lockbench.linearizability.engine.Budget;
import dev.lockbench.linearizability.history.History;
import dev.lockbench.linearizability.history.HistoryException;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;

/** Reads EDN, JSON or JSON Lines in UTF-8, gzipped or not, going by the content alone. */
public final class HistoryReader {
  private static final int BUFFER = 1 << 16;
  private static final String GZIP = "\u001f\ufffd";
  private static final String BYTE_ORDER_MARK = "\ufeff";
  private static final Pattern JSON = Pattern.compile("[\\s\\[\ufeff]*\\{\\s*\"");

  private HistoryReader() {}

  public static History read(Path file, Tuples tuples) {
    try (InputStream in = Files.newInputStream(file)) {
      return read(file.toString(), in, tuples);
    } catch (NoSuchFileException e) {
      throw new HistoryException(file.toString(), "there is no such file");
    } catch (AccessDeniedException e) {
      throw new HistoryException(file.toString(), "cannot read it: permission denied");
    } catch (IOException e) {
      throw new HistoryException(file.toString(), "cannot read it: " + e.getMessage());
    }
  }

  /**
   * Reads to the end of the stream, and leaves it open.
   *
   * @throws HistoryException if the history is malformed, cut short or empty
   * @throws dev.lockbench.linearizability.engine.Undecided if it does not fit in memory
   */
  public static History read(String source, InputStream in, Tuples tuples) {
    Entries entries = null;
    try {
      entries = entries(in);
      return pair(new History(source), entries, tuples);
    } catch (IOException e) {
      throw new HistoryException(source, entries == null ? 1 : entries.line(), cause(e));
    }
  }

  private static Entries entries(InputStream in) throws IOException {
    InputStream bytes = new BufferedInputStream(in, BUFFER);
    if (peek(bytes).startsWith(GZIP)) {
      bytes = new BufferedInputStream(new GZIPInputStream(bytes, BUFFER), BUFFER);
    }
    String start = peek(bytes);
    if (start.startsWith(BYTE_ORDER_MARK)) {
      bytes.skipNBytes(BYTE_ORDER_MARK.getBytes(UTF_8).length);
    }
    Reader text = new InputStreamReader(bytes, UTF_8.newDecoder());
    return JSON.matcher(start).lookingAt() ? new JsonEntries(text) : new EdnEntries(text);
  }

  private static History pair(History history, Entries entries, Tuples tuples) throws IOException {
    Entry entry = entries.next();
    if (entry == null) {
      throw new IOException("the history is empty");
    }
    Queue<Entry> ahead = new ArrayDeque<>();
    TupleDetector detector = new TupleDetector(tuples);
    for (; entry != null && detector.needsMore(); entry = entries.next()) {
      detector.see(entry);
      ahead.add(entry);
      watchMemory(ahead.size());
    }
    Pairing pairing = new Pairing(history, detector.found());
    while (!ahead.isEmpty()) {
      pairing.add(ahead.remove());
    }
    for (int count = 1; entry != null; entry = entries.next(), count++) {
      pairing.add(entry);
      watchMemory(count);
    }
    pairing.finish();
    return history;
  }

  private static void watchMemory(int entriesRead) {
    if (entriesRead % 1024 == 0) {
      Budget.checkMemory();
    }
  }

  private static String peek(InputStream bytes) throws IOException {
    bytes.mark(BUFFER);
    String start = new String(bytes.readNBytes(BUFFER / 16), UTF_8);
    bytes.reset();
    return start;
  }

  private static String cause(IOException e) {
    if (e instanceof CharacterCodingException) {
      return "the text from about here is not UTF-8; save the file as UTF-8";
    }
    return e instanceof EOFException
        ? "the gzip data ends early; was the file cut short?"
        : String.valueOf(e.getMessage()).replaceAll("\\p{Cc}", "?");
  }
}
