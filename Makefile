PROFILE ?= quick
STRATEGIES ?=
ARGS ?=
RUN ?= $(lastword $(sort $(wildcard results/*/)))
PREFIX ?= $(HOME)/.local

MVN ?= mvn --batch-mode --no-transfer-progress
JAVA ?= $(if $(JAVA_HOME),$(JAVA_HOME)/bin/java,java)
JAR := cli/target/lockbench.jar
LOCKBENCH = "$(JAVA)" -jar $(JAR)
# Folders are listed too, so that removing a file causes a rebuild.
SOURCES := pom.xml $(wildcard */pom.xml impls/*/pom.xml) $(shell find $(wildcard */src/main impls/*/src/main))
VERSION := $(shell sed -n 's|^  <version>\(.*\)</version>|\1|p' pom.xml)
DIST := lockbench-$(VERSION)
SCRIPTS := $(wildcard .ci/*) dist/lockbench $(wildcard scripts/*)

export PATH := $(PATH):$(CURDIR)/.tools/bin

.PHONY: help bench verify report knossos build test soak lint format dist install uninstall redis clean
.DELETE_ON_ERROR:

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  make %-10s %s\n", $$1, $$2 }' Makefile

bench: build redis ## Verify and benchmark, then write a report [PROFILE=smoke|quick|full] [STRATEGIES=...] [ARGS=...]
	@$(LOCKBENCH) run --profile $(PROFILE) $(STRATEGIES) $(ARGS)

verify: build redis ## Look for what breaks a lock [STRATEGIES=set-nx-lua] [ARGS=...]
	@$(LOCKBENCH) verify $(or $(STRATEGIES),set-nx-lua) $(ARGS)

report: build ## Write the latest run's report again [RUN=folder]
	$(if $(RUN),,$(error No run in results/ yet: run make bench first))
	@$(LOCKBENCH) report "$(RUN)"

knossos: build ## Get Knossos, and cross-check the latest run's histories with it [RUN=folder] [KNOSSOS_REPOSITORY=url]
	@MVN="$(MVN)" KNOSSOS_REPOSITORY="$(KNOSSOS_REPOSITORY)" scripts/get-knossos
	@test -n "$(RUN)" || { echo "No run in results/ yet. Knossos is ready, so make bench will cross-check its run."; exit 1; }
	@$(LOCKBENCH) cross-check "$(RUN)" $(ARGS)

build: $(JAR) ## Build cli/target/lockbench.jar

$(JAR): $(SOURCES)
	@echo "Building $@"
	@$(MVN) --quiet --threads 1C -Dquick -Dmaven.test.skip --projects cli --also-make package
	@touch $@

# Without clean, classes that make build compiled would escape the linters.
test: redis ## Run the linters and the tests
	$(MVN) --threads 2 clean verify $(ARGS)

soak: redis ## Run the long tests that make test leaves out
	$(MVN) -Dquick -Dmaven.javadoc.skip -Psoak verify $(ARGS)

lint: ## Check the scripts and the workflow (needs shellcheck; uses actionlint if installed)
	shellcheck $(SCRIPTS)
	$(if $(shell command -v actionlint),actionlint)

format: ## Format the Java sources
	$(MVN) --quiet spotless:apply

dist: build ## Pack the jar, a launcher and shell completion into target/
	rm -rf target/$(DIST)
	@JAVA="$(JAVA)" scripts/lay-out target/$(DIST)
	tar -C target -czf target/$(DIST).tar.gz $(DIST)

install: build ## Install under PREFIX [PREFIX=~/.local]
	@JAVA="$(JAVA)" scripts/lay-out "$(DESTDIR)$(PREFIX:~/%=$(HOME)/%)"

uninstall: ## Remove what make install put under PREFIX
	cd "$(DESTDIR)$(PREFIX:~/%=$(HOME)/%)" && rm -rf bin/lockbench lib/lockbench share/doc/lockbench share/bash-completion/completions/lockbench

redis: ## Get a Redis server if none is installed
	@scripts/get-redis

clean: ## Remove what was built
	$(MVN) --quiet clean
