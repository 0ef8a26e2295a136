package dev.lockbench.loader.program;

import dev.lockbench.api.Endpoints;
import java.util.List;

/** The forms in which a program was told the password, and so might print it. */
record Secrets(List<String> forms) {
  static final Secrets NONE = new Secrets(List.of());

  static Secrets of(Endpoints redis) {
    return redis
        .password()
        .filter(password -> !password.isEmpty())
        .map(
            password -> {
              String json = Program.JSON.getNodeFactory().textNode(password).toString();
              return new Secrets(
                  List.of(
                      redis.uri().getRawUserInfo(),
                      json.substring(1, json.length() - 1),
                      password));
            })
        .orElse(NONE);
  }

  String hide(String text) {
    return forms.stream().reduce(text, (rest, form) -> rest.replace(form, "***"));
  }
}
