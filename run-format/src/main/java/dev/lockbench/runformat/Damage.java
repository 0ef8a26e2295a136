package dev.lockbench.runformat;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.exc.InputCoercionException;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.exc.InvalidFormatException;
import com.fasterxml.jackson.databind.exc.InvalidNullException;
import com.fasterxml.jackson.databind.exc.InvalidTypeIdException;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Says what is wrong with a JSON file in terms of the file, not of our classes. */
final class Damage {
  private static final int MAX_QUOTED = 120;

  private Damage() {}

  /** A name that we do not know is most likely mistyped. */
  static String remedy(JsonProcessingException error) {
    if (error instanceof InvalidFormatException invalid
        && invalid.getTargetType() != null
        && invalid.getTargetType().getEnumConstants() instanceof Labelled[] choices) {
      return Labelled.hint(
          String.valueOf(invalid.getValue()), Stream.of(choices).map(Labelled::label).toList());
    } else if (error instanceof InvalidTypeIdException kind && kind.getTypeId() != null) {
      JsonSubTypes kinds = kind.getBaseType().getRawClass().getAnnotation(JsonSubTypes.class);
      return Labelled.hint(
          kind.getTypeId(), Stream.of(kinds.value()).map(JsonSubTypes.Type::name).toList());
    } else if (error instanceof UnrecognizedPropertyException unknown) {
      return Labelled.hint(
          unknown.getPropertyName(),
          unknown.getKnownPropertyIds().stream().map(String::valueOf).toList());
    }
    return "restore it or run again";
  }

  static String describe(JsonProcessingException error) {
    String detail = brief(error.getOriginalMessage());
    if (error instanceof JsonEOFException || detail.startsWith("Unexpected end-of-input")) {
      return "it ends too early";
    } else if (error instanceof StreamConstraintsException) {
      return detail.replaceFirst(", from `.*", ")");
    } else if (error instanceof InvalidNullException missing) {
      return field(missing) + " is missing";
    } else if (error instanceof InvalidFormatException invalid) {
      return field(invalid) + " cannot be '" + brief(String.valueOf(invalid.getValue())) + "'";
    } else if (error instanceof InvalidTypeIdException kind) {
      return field(kind)
          + (kind.getTypeId() == null
              ? " does not say its kind"
              : " is of the unknown kind '" + brief(kind.getTypeId()) + "'");
    } else if (error instanceof UnrecognizedPropertyException unknown) {
      return field(unknown) + " is not a field";
    } else if (error instanceof MismatchedInputException mismatch) {
      return mismatch.getPath().isEmpty()
          ? "more follows its end"
          : field(mismatch) + " has the wrong type";
    } else if (error instanceof JsonMappingException refused
        && refused.getCause() instanceof InputCoercionException) {
      return field(refused) + " is out of range";
    } else if (error instanceof JsonMappingException refused) {
      return field(refused)
          + ": "
          + (refused.getCause() == null
              ? detail
              : brief(String.valueOf(refused.getCause().getMessage())));
    }
    // What follows the colon is advice on configuring the parser.
    String syntax = detail.replaceFirst("(?<=[)']): .*", "");
    return error.getLocation() == null
        ? syntax
        : "line " + error.getLocation().getLineNr() + ": " + syntax;
  }

  private static String field(JsonMappingException error) {
    String path =
        error.getPath().stream()
            .map(
                step ->
                    step.getFieldName() == null
                        ? "[" + step.getIndex() + "]"
                        : "." + step.getFieldName())
            .collect(Collectors.joining());
    return brief(path.replaceFirst("^\\.", ""));
  }

  private static String brief(String text) {
    return StringUtils.abbreviate(text, MAX_QUOTED).replaceAll("\\p{Cntrl}", " ");
  }
}
