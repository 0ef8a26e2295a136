package dev.lockbench.linearizability.format;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import dev.lockbench.linearizability.history.Keyword;
import dev.lockbench.linearizability.history.Values;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Operation objects in JSON: in an array, or one after another. */
final class JsonEntries implements Entries {
  private final Map<String, Keyword> keywords = new HashMap<>();
  private final JsonParser parser;

  JsonEntries(Reader reader) throws IOException {
    var limits = StreamReadConstraints.builder().maxNestingDepth(Entry.DEEPEST).build();
    parser = JsonFactory.builder().streamReadConstraints(limits).build().createParser(reader);
  }

  @Override
  public int line() {
    return parser.currentLocation().getLineNr();
  }

  @Override
  public @Nullable Entry next() throws IOException {
    try {
      for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
        if (token == JsonToken.START_OBJECT) {
          return entry();
        }
        if (token != JsonToken.START_ARRAY && token != JsonToken.END_ARRAY) {
          throw new IOException("expected an operation object, but found " + Values.show(value()));
        }
      }
      return null;
    } catch (JsonEOFException e) {
      throw new IOException(Entry.CUT_SHORT, e);
    } catch (StreamConstraintsException e) {
      throw new IOException(
          "too large: " + e.getOriginalMessage().replaceAll(", from `.*`", ""), e);
    } catch (JsonProcessingException e) {
      throw new IOException(
          "not valid JSON: "
              + e.getOriginalMessage().replaceAll("( \\((for|start) |: enable `).*", ""),
          e);
    }
  }

  private Entry entry() throws IOException {
    Entry entry = new Entry(parser.currentTokenLocation().getLineNr());
    for (String field = parser.nextFieldName(); field != null; field = parser.nextFieldName()) {
      parser.nextToken();
      if (Entry.reads(field)) {
        entry.set(field, value());
      } else {
        parser.skipChildren();
      }
    }
    return entry;
  }

  private @Nullable Object value() throws IOException {
    return switch (parser.currentToken()) {
      case START_ARRAY -> {
        List<@Nullable Object> items = new ArrayList<>(2);
        while (parser.nextToken() != JsonToken.END_ARRAY) {
          items.add(value());
        }
        yield items;
      }
      case START_OBJECT -> {
        Map<@Nullable Object, @Nullable Object> map = new HashMap<>();
        for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
          parser.nextToken();
          map.put(keywords.computeIfAbsent(name, Keyword::new), value());
        }
        yield Entry.compact(map);
      }
      case VALUE_NUMBER_INT ->
          parser.getNumberType() == JsonParser.NumberType.BIG_INTEGER
              ? parser.getBigIntegerValue()
              : (Object) parser.getLongValue();
      case VALUE_NUMBER_FLOAT -> parser.getDoubleValue();
      case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
      case VALUE_STRING -> parser.getText();
      default -> null;
    };
  }
}
