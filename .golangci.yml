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
        simulation:
          # The simulation knows no frontend, clock or operating system.
          list-mode: strict
          files:
            - "**/components/*.go"
            - "**/ecs/*.go"
            - "**/systems/*.go"
            - "**/internal/{fixed,grid,rules,scene,assets}/*.go"
            - "!$test"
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
            - unsafe$
            - github.com/mlange-42/arche
            - ttyrant/components
            - ttyrant/ecs
            - ttyrant/world/assets
            - ttyrant/ecs/fixed
            - ttyrant/world/grid
            - ttyrant/world/rules
            - ttyrant/world/scene
        frontend:
          files: ["**/frontend/**", "!$test"]
          deny:
            - { pkg: ttyrant/ecs, desc: "frontends see the Scene, never the world" }
            - { pkg: ttyrant/systems, desc: "frontends see the Scene, never the world" }
            - { pkg: ttyrant/game, desc: "frontends see the Scene, never the world" }
            - { pkg: ttyrant/app, desc: "imports point from the app to the frontends" }
  exclusions:
    presets: [std-error-handling]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
