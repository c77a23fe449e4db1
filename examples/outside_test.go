//go:build integration

package examples_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"ttyrant/internal/must"
)

// Each example is copied into a module of its own, where it can use only what the game exports.
func TestTheExamplesRunFromAnotherModule(t *testing.T) {
	checkout, module := must.Get(filepath.Abs("..")), t.TempDir()
	// The game's own requirements come along, so that nothing need be looked up.
	requirements := strings.Replace(string(must.Get(os.ReadFile("../go.mod"))), "module ttyrant", "module outside", 1)
	requirements += "\nrequire ttyrant v0.0.0\n\nreplace ttyrant => " + checkout + "\n"
	must.Do(t, os.WriteFile(filepath.Join(module, "go.mod"), []byte(requirements), 0o600))
	must.Do(t, os.WriteFile(filepath.Join(module, "go.sum"), must.Get(os.ReadFile("../go.sum")), 0o600))

	for name, want := range map[string]string{
		"pilot":        `^[1-9]\d* kills, and dead in wave \d+ after \d+ seconds\n$`,
		"regeneration": `^shot: 9 health\ntwo seconds later: 10 health\n$`,
	} {
		must.Do(t, os.CopyFS(filepath.Join(module, name), os.DirFS(name)))
		run := exec.Command("go", "run", "./"+name)
		run.Dir = module
		output, err := run.CombinedOutput()
		if err != nil || !regexp.MustCompile(want).Match(output) {
			t.Errorf("%s: %v: %s", name, err, output)
		}
	}
}
