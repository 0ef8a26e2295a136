package dev.lockbench.runformat;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.deser.DeserializationProblemHandler;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import dev.lockbench.runformat.verify.Aim;
import dev.lockbench.runformat.verify.Step;
import java.io.IOException;

/** People edit schedules, and a step whose misspelt field was ignored would be another step. */
final class StrictSteps extends DeserializationProblemHandler {
  @Override
  public boolean handleUnknownProperty(
      DeserializationContext context,
      JsonParser parser,
      JsonDeserializer<?> deserializer,
      Object read,
      String name)
      throws IOException {
    Class<?> type = deserializer.handledType();
    if (Step.class.isAssignableFrom(type) || type == Aim.class) {
      throw UnrecognizedPropertyException.from(
          parser, read, name, deserializer.getKnownPropertyNames());
    }
    return false;
  }
}
