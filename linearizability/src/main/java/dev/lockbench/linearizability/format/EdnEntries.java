package dev.lockbench.linearizability.format;

import dev.lockbench.linearizability.history.Keyword;
import dev.lockbench.linearizability.history.Values;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import us.bpsm.edn.EdnException;
import us.bpsm.edn.EdnIOException;
import us.bpsm.edn.EdnSyntaxException;
import us.bpsm.edn.Named;
import us.bpsm.edn.Tag;
import us.bpsm.edn.parser.Scanner;
import us.bpsm.edn.parser.Scanners;
import us.bpsm.edn.parser.Token;

/**
 * Operation maps in EDN: in a vector, in a list or bare. It works on edn-java's tokens, because
 * that library's parser would hold a whole vector in memory, and has no limit on nesting.
 */
final class EdnEntries implements Entries {
  private final Scanner scanner = Scanners.newScanner();
  private final Map<Named, Keyword> keywords = new HashMap<>();
  private final CountedText text;
  private Token closer = Token.END_OF_INPUT;
  private boolean ignoring;

  EdnEntries(Reader reader) {
    text = new CountedText(reader);
  }

  @Override
  public int line() {
    return text.line();
  }

  @Override
  public @Nullable Entry next() throws IOException {
    text.beginEntry();
    try {
      while (true) {
        Object token = token(0);
        if (token == Token.BEGIN_MAP) {
          return entry();
        } else if (token == closer && closer == Token.END_OF_INPUT) {
          return null;
        } else if (token == closer) {
          closer = Token.END_OF_INPUT;
        } else if (closer == Token.END_OF_INPUT
            && (token == Token.BEGIN_VECTOR || token == Token.BEGIN_LIST)) {
          closer = token == Token.BEGIN_VECTOR ? Token.END_VECTOR : Token.END_LIST;
        } else {
          throw unexpected(
              token, "an operation map, such as {:process 0, :type :invoke, :f :read}");
        }
      }
    } catch (EdnIOException e) {
      throw e.getCause();
    } catch (EdnException | NumberFormatException e) {
      throw new IOException("not valid EDN: " + e.getMessage(), e);
    }
  }

  private Entry entry() throws IOException {
    Entry entry = new Entry(line());
    for (Object key = token(1); key != Token.END_MAP_OR_SET; key = token(1)) {
      if (value(key, 1) instanceof Keyword field && Entry.reads(field.name())) {
        entry.set(field.name(), value(token(1), 1));
      } else {
        ignoring = true;
        value(token(1), 1);
        ignoring = false;
      }
    }
    return entry;
  }

  private @Nullable Object value(Object token, int depth) throws IOException {
    if (token instanceof us.bpsm.edn.Keyword word) {
      return keywords.computeIfAbsent(word, same -> new Keyword(same.toString().substring(1)));
    }
    if (!(token instanceof Token structure)) {
      return token;
    }
    return switch (structure) {
      case NIL -> null;
      case BEGIN_VECTOR -> items(Token.END_VECTOR, depth);
      case BEGIN_LIST -> items(Token.END_LIST, depth);
      case BEGIN_SET -> new HashSet<>(items(Token.END_MAP_OR_SET, depth));
      case BEGIN_MAP -> map(items(Token.END_MAP_OR_SET, depth), "");
      case DEFAULT_NAMESPACE_FOLLOWS -> {
        String namespace = token(depth) + "/";
        Object brace = token(depth);
        if (brace != Token.BEGIN_MAP) {
          throw unexpected(brace, "a map");
        }
        yield map(items(Token.END_MAP_OR_SET, depth), namespace);
      }
      default -> throw unexpected(token, "a value");
    };
  }

  private List<@Nullable Object> items(Token end, int depth) throws IOException {
    List<@Nullable Object> items = new ArrayList<>(2);
    for (Object token = token(depth + 1); token != end; token = token(depth + 1)) {
      items.add(value(token, depth + 1));
    }
    return items;
  }

  private Map<?, ?> map(List<@Nullable Object> items, String namespace) throws IOException {
    if (items.size() % 2 != 0 && !ignoring) {
      throw new IOException("a map has a key without a value");
    }
    Map<@Nullable Object, @Nullable Object> map = new HashMap<>();
    for (int i = 0; i + 1 < items.size(); i += 2) {
      Object key = items.get(i);
      if (!namespace.isEmpty() && key instanceof Keyword word && !word.name().contains("/")) {
        key = new Keyword(namespace + word.name());
      }
      map.put(key, items.get(i + 1));
    }
    return Entry.compact(map);
  }

  /** The next token that is neither a tag, such as a record's name, nor discarded. */
  private Object token(int depth) throws IOException {
    if (depth > Entry.DEEPEST) {
      throw new IOException("values are nested more than " + Entry.DEEPEST + " deep");
    }
    while (true) {
      Object token = scan(depth);
      if (token == Token.DISCARD) {
        value(token(depth + 1), depth + 1);
      } else if (!(token instanceof Tag)) {
        return token;
      }
    }
  }

  /** Jepsen logs exceptions with #object[Name 0x1f "..."] inside, where 0x1f is not EDN. */
  private Object scan(int depth) {
    try {
      return scanner.nextToken(text);
    } catch (EdnSyntaxException e) {
      if (ignoring && depth > 1 && String.valueOf(e.getMessage()).startsWith("Not a number")) {
        return Token.NIL;
      }
      throw e;
    }
  }

  private static IOException unexpected(Object token, String expected) {
    if (token == Token.END_OF_INPUT) {
      return new IOException(Entry.CUT_SHORT);
    }
    String found = token instanceof Token ? "a bracket or nil" : Values.show(token);
    return new IOException("expected " + expected + ", but found " + found);
  }
}
