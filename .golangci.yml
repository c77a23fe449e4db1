version: "2"
run:
  build-tags: [integration]
linters:
  default: standard
  enable: [depguard, errorlint, gocritic, misspell, nilerr, revive, unconvert, unparam, usestdlibvars, wastedassign]
  settings:
    misspell:
      mode: restricted
    depguard:
      rules:
        # Each top-level folder may import only those below it. Tests may start a whole game.
        app:
          files: ["${base-path}/app/**", "!$test"]
          deny:
            - { pkg: ttyrant/cmd }
            - { pkg: ttyrant/bench }
            - { pkg: ttyrant/examples }
            - { pkg: ttyrant/tools }
        frontend:
          files: ["${base-path}/frontend/**", "!$test"]
          deny:
            - { pkg: ttyrant/cmd }
            - { pkg: ttyrant/bench }
            - { pkg: ttyrant/examples }
            - { pkg: ttyrant/tools }
            - { pkg: ttyrant/app }
            - { pkg: ttyrant/game }
            - { pkg: ttyrant/content }
            - { pkg: ttyrant/systems }
            - { pkg: ttyrant/ecs$ }
        game:
          files: ["${base-path}/game/**", "!$test"]
          deny:
            - { pkg: ttyrant/cmd }
            - { pkg: ttyrant/bench }
            - { pkg: ttyrant/examples }
            - { pkg: ttyrant/tools }
            - { pkg: ttyrant/app }
            - { pkg: ttyrant/frontend }
        content:
          files: ["${base-path}/content/**", "!$test"]
          deny:
            - { pkg: ttyrant/cmd }
            - { pkg: ttyrant/bench }
            - { pkg: ttyrant/examples }
            - { pkg: ttyrant/tools }
            - { pkg: ttyrant/app }
            - { pkg: ttyrant/frontend }
            - { pkg: ttyrant/game }
        systems:
          files: ["${base-path}/systems/**", "!$test"]
          deny:
            - { pkg: ttyrant/cmd }
            - { pkg: ttyrant/bench }
            - { pkg: ttyrant/examples }
            - { pkg: ttyrant/tools }
            - { pkg: ttyrant/app }
            - { pkg: ttyrant/frontend }
            - { pkg: ttyrant/game }
            - { pkg: ttyrant/content }
        world:
          files: ["${base-path}/world/**", "!$test"]
          deny:
            - { pkg: ttyrant/cmd }
            - { pkg: ttyrant/bench }
            - { pkg: ttyrant/examples }
            - { pkg: ttyrant/tools }
            - { pkg: ttyrant/app }
            - { pkg: ttyrant/frontend }
            - { pkg: ttyrant/game }
            - { pkg: ttyrant/content }
            - { pkg: ttyrant/systems }
        components:
          files: ["${base-path}/components/**", "!$test"]
          deny:
            - { pkg: ttyrant/cmd }
            - { pkg: ttyrant/bench }
            - { pkg: ttyrant/examples }
            - { pkg: ttyrant/tools }
            - { pkg: ttyrant/app }
            - { pkg: ttyrant/frontend }
            - { pkg: ttyrant/game }
            - { pkg: ttyrant/content }
            - { pkg: ttyrant/systems }
            - { pkg: ttyrant/world }
        ecs:
          files: ["${base-path}/ecs/**", "!$test"]
          deny:
            - { pkg: ttyrant/cmd }
            - { pkg: ttyrant/bench }
            - { pkg: ttyrant/examples }
            - { pkg: ttyrant/tools }
            - { pkg: ttyrant/app }
            - { pkg: ttyrant/frontend }
            - { pkg: ttyrant/game }
            - { pkg: ttyrant/content }
            - { pkg: ttyrant/systems }
            - { pkg: ttyrant/world }
            - { pkg: ttyrant/components }
        internal:
          files: ["${base-path}/internal/**", "!$test"]
          deny:
            - { pkg: ttyrant/cmd }
            - { pkg: ttyrant/bench }
            - { pkg: ttyrant/examples }
            - { pkg: ttyrant/tools }
            - { pkg: ttyrant/app }
            - { pkg: ttyrant/frontend }
            - { pkg: ttyrant/game }
            - { pkg: ttyrant/content }
            - { pkg: ttyrant/systems }
            - { pkg: ttyrant/world }
            - { pkg: ttyrant/components }
            - { pkg: ttyrant/ecs }
        start:
          # x/ansi builds its width tables at init, which slows the program's start.
          files: ["${base-path}/{app,cmd,content,frontend,game}/**", "!$test"]
          deny:
            - { pkg: github.com/charmbracelet/x/ansi }
        maze:
          # Only the pipeline, which plugs it in, knows of the maze.
          files: ["$all", "!$test", "!${base-path}/systems/pipeline.go"]
          deny:
            - { pkg: ttyrant/systems/maze }
        simulation:
          # The simulation knows no clock, file or operating system.
          list-mode: strict
          files: ["${base-path}/{components,ecs,systems,world}/**", "!$test"]
          allow:
            - cmp$
            - encoding/binary$
            - errors$
            - fmt$
            - hash/fnv$
            - io/fs$
            - iter$
            - maps$
            - math$
            - math/bits$
            - reflect$
            - slices$
            - strconv$
            - strings$
            - sync$
            - unicode/utf8$
            - github.com/mlange-42/arche
            - ttyrant/
            - unsafe$
        unsafe:
          files: ["${base-path}/{components,ecs,systems,world,content,game}/**", "!${base-path}/ecs/memory.go"]
          deny:
            - { pkg: unsafe }
  exclusions:
    presets: [std-error-handling]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
