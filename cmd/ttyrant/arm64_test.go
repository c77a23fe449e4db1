//go:build integration && linux && amd64

package main

import (
	"path/filepath"
	"testing"

	"ttyrant/internal/ptytest"
)

func TestRecordingsReplayTheSameOnARM64(t *testing.T) {
	native := builtProgram()
	t.Setenv("GOARCH", "arm64")
	t.Setenv("CGO_ENABLED", "0")
	foreign := ptytest.Build(t, "ttyrant/cmd/ttyrant")

	for _, game := range [][]string{{"--level", "9"}, {"--level", "endless", "--mod", "arsenal", "--armory"}, {"--mod", "maze"}} {
		recording := filepath.Join(t.TempDir(), "a.rec")
		play := append([]string{"sim", "-e", "bot 3000; status"}, game...)
		want := printed(t, native, append(play, "--record", recording)...)
		if got := printed(t, "qemu-aarch64", foreign, "replay", "--status", recording); got != want {
			t.Errorf("%v: replayed on arm64 as\n%swant\n%s", game, got, want)
		}
		// This also covers the level compiler, the generator and the autopilot.
		if got := printed(t, "qemu-aarch64", append([]string{foreign}, play...)...); got != want {
			t.Errorf("%v: played on arm64 as\n%swant\n%s", game, got, want)
		}
	}
}
