package dev.lockbench.loader.program;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.lockbench.api.Topology;
import dev.lockbench.api.Traits;
import java.io.IOException;
import java.time.Duration;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GreetingTest {
  private static Greeting parse(String line) throws IOException {
    return Greeting.of(Program.JSON.readTree(line));
  }

  @Test
  void aNameAloneMeansTheDefaults() throws IOException {
    assertThat(parse("{\"name\":\"t\",\"nodes\":1,\"author\":\"x\"}").traits())
        .isEqualTo(Traits.defaults());
  }

  @Test
  void severalNodesMeanAQuorum() throws IOException {
    assertThat(parse("{\"name\":\"t\",\"nodes\":5}").traits())
        .isEqualTo(Traits.defaults().withQuorum(5));
  }

  @Test
  void everyTraitCanBeStated() throws IOException {
    String line =
        """
        {"protocol":1,"name":"t","description":"d","topologies":["single","cluster"],"leaseGranularityMs":10,
         "minLeaseMs":20,"fixedLeaseMs":30,"minHoldMs":40,"waits":false,"renews":true,"tokens":true,
         "remaining":true,"notes":["n"]}
        """;
    Traits traits =
        Traits.defaults()
            .withTopologies(Topology.SINGLE, Topology.CLUSTER)
            .withLeaseGranularity(Duration.ofMillis(10))
            .withMinLease(Duration.ofMillis(20))
            .withFixedLease(Duration.ofMillis(30))
            .withMinHold(Duration.ofMillis(40))
            .withoutWaiting()
            .withRenewal()
            .withTokens()
            .withNote("n");
    assertThat(parse(line)).isEqualTo(new Greeting("t", "d", traits, true));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          {}                                     => needs a short "name"
          {"name":"t","protocol":2}              => only "protocol":1
          {"name":"t","nodes":1000}              => from 1 to 15
          {"name":"t","renews":"yes"}            => true or false
          {"name":"t","minLeaseMs":-1}           => whole number
          {"name":"t","topologies":["sentinal"]} => use sentinel
          """)
  void aWrongFieldIsNamed(String line, String message) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> parse(line))
        .withMessageContaining(message);
  }

  @Provide
  Arbitrary<JsonNode> lines() {
    Arbitrary<String> field =
        Arbitraries.of(
            "name", "nodes", "topologies", "fixedLeaseMs", "leaseGranularityMs", "waits", "notes");
    Arbitrary<Object> value =
        Arbitraries.oneOf(
            Arbitraries.longs(),
            Arbitraries.doubles(),
            Arbitraries.strings().ofMaxLength(8),
            Arbitraries.of(true, false),
            Arbitraries.of("single", "quorum", "").list().ofMaxSize(2));
    return Arbitraries.maps(field, value)
        .ofMaxSize(3)
        .map(
            fields ->
                Program.JSON
                    .createObjectNode()
                    .put("name", "t")
                    .setAll(Program.JSON.<ObjectNode>valueToTree(fields)));
  }

  @Property(seed = "1", tries = 500)
  void anyLineGivesUsableTraitsOrAMessage(@ForAll("lines") JsonNode line) {
    try {
      assertThat(Greeting.of(line).traits().leaseFor(Duration.ofMillis(1))).isPositive();
    } catch (IllegalArgumentException refused) {
      assertThat(refused.getMessage()).isNotBlank();
    }
  }
}
