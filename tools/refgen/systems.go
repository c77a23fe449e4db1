package main

import (
	"os"
	"reflect"
	"slices"
	"strings"

	"ttyrant/ecs"
	"ttyrant/systems"
)

const systemsPath = "docs/systems.md"

// systemsPage returns the page of systems with its table made anew from the pipeline.
func systemsPage(path string, docs comments) ([]byte, error) {
	page, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	rows := [][]string{{"Stage", "Package", "Does", "Writes", "Receives", "Sends"}}
	for _, stage := range systems.Standard().Pipeline {
		access := ecs.AccessOf(stage.System)
		folder, _, _ := strings.Cut(stage.System.String(), ".")
		summary, _, _ := strings.Cut(strings.TrimPrefix(docs[stage.System.String()], stage.System.Name()+" "), ". ")
		rows = append(rows, []string{
			"`" + stage.Name + "`",
			folder,
			strings.TrimSuffix(summary, "."),
			typeNames(access.Writes),
			typeNames(slices.Concat(access.Receives, access.Peeks)),
			typeNames(access.Sends),
		})
	}
	return withTables(page, map[string][][]string{"systems": rows}), nil
}

func typeNames(types []reflect.Type) string {
	var names []string
	for _, t := range types {
		names = append(names, t.Name())
	}
	slices.Sort(names)
	return strings.Join(slices.Compact(names), ", ")
}
