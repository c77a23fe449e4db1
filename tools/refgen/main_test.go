package main

import (
	"bytes"
	"os"
	"path/filepath"
	"regexp"
	"testing"
)

const root = "../.."

func TestGeneratedFilesAreCurrent(t *testing.T) {
	files, err := generate(root)
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range files {
		got, err := os.ReadFile(filepath.Join(root, name))
		if err != nil || !bytes.Equal(got, want) {
			t.Errorf("%s is out of date: run go generate ./content", name)
		}
	}
}

func TestEveryKeyIsExplained(t *testing.T) {
	files, err := generate(root)
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range regexp.MustCompile(`(?m)^\|.*\|  \|$`).FindAll(files["docs/reference.md"], -1) {
		t.Errorf("no comment for %s", row)
	}
}
