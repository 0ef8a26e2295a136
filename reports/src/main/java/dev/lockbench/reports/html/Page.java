package dev.lockbench.reports.html;

import dev.lockbench.reports.text.Template;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The kinds of page, each a single file with its styles, scripts and chart library inside. */
public enum Page {
  REPORT(
      "report",
      "base badges tables answer matrix timeline steps charts",
      "page labels tables time-warp picture steps step-list counterexample evidence line-chart performance report"),
  HISTORY("history", "base badges timeline", "page labels time-warp picture history"),
  COMPARISON("comparison", "base badges tables", "page tables comparison");

  private static final String D3 = "/META-INF/resources/webjars/d3/7.9.0/";

  private final String template;
  private final String styles;
  private final String scripts;

  Page(String template, String styles, String scripts) {
    this.template = template;
    this.styles = styles;
    this.scripts = scripts;
  }

  public void write(Path file, String title, Map<String, Object> view) {
    Map<String, Object> page = new HashMap<>(view);
    page.put("pageTitle", title);
    page.put("styles", concatenate(styles, "css"));
    page.put("scripts", concatenate(scripts, "js"));
    page.put(
        "library",
        "/* D3\n"
            + Template.resource(D3 + "LICENSE")
            + "*/\n"
            + Template.resource(D3 + "dist/d3.min.js"));
    Template.HTML.write(file, template, page);
  }

  private static String concatenate(String names, String kind) {
    return Stream.of(names.split(" "))
        .map(name -> Template.resource("/dev/lockbench/reports/" + kind + "/" + name + "." + kind))
        .collect(Collectors.joining("\n"));
  }
}
