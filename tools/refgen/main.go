// Command refgen writes docs/reference.md and the JSON Schema of mod files, from
// the structs of the mod format and their comments, the tables of the player's
// guide from the base game's data, and the table of systems from the pipeline. `go generate ./content` runs it.
package main

import (
	"fmt"
	"os"
	"path/filepath"
)

func main() {
	if len(os.Args) != 2 {
		fmt.Fprintln(os.Stderr, "usage: refgen MODULE_ROOT")
		os.Exit(2)
	}
	if err := write(os.Args[1]); err != nil {
		fmt.Fprintln(os.Stderr, "refgen:", err)
		os.Exit(1)
	}
}

func write(root string) error {
	files, err := generate(root)
	if err != nil {
		return err
	}
	for name, data := range files {
		if err := os.WriteFile(filepath.Join(root, name), data, 0o644); err != nil {
			return err
		}
	}
	return nil
}

// generate returns each file's contents by its path from the module's root.
func generate(root string) (map[string][]byte, error) {
	docs, err := readComments(root, "components", "systems/*", "world/rules", "world/assets")
	if err != nil {
		return nil, err
	}
	guide, err := guide(filepath.Join(root, guidePath))
	if err != nil {
		return nil, err
	}
	systems, err := systemsPage(filepath.Join(root, systemsPath), docs)
	if err != nil {
		return nil, err
	}
	schema, err := schema(docs)
	return map[string][]byte{guidePath: guide, systemsPath: systems, "docs/reference.md": reference(docs), "content/mod.schema.json": schema}, err
}
