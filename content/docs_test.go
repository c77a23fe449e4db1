package content_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"ttyrant/content"
	"ttyrant/content/form"
	"ttyrant/internal/must"
)

// Each example is loaded as a mod, after those above it on its page.
func TestExamplesInTheDocsLoad(t *testing.T) {
	pages, err := filepath.Glob("../docs/*.md")
	must.Do(t, err)
	var (
		fence  = regexp.MustCompile("(?s)```toml\n(.*?)```")
		header = regexp.MustCompile(`(?m)^\[+(` + strings.Join(form.Tables().Keys(), "|") + `)\.`)
		media  = regexp.MustCompile(`"([^"]+\.(png|wav|ogg))"`)
	)
	standIns := files{"png": picture(t, 960, 960), "wav": "RIFF0000WAVE", "ogg": "OggS00000000"}
	examples := 0
	for _, page := range append(pages, "../README.md") {
		text, err := os.ReadFile(page)
		if os.IsNotExist(err) {
			continue
		}
		must.Do(t, err)
		sources := content.Sources()
		if filepath.Base(page) == "maze.md" {
			sources = content.Sources("maze")
		}
		for i, block := range fence.FindAllSubmatch(text, -1) {
			if !header.Match(block[1]) {
				continue // settings, or a few keys on their own
			}
			examples++
			mod := fstest.MapFS{"example.toml": {Data: block[1]}}
			for _, file := range media.FindAllSubmatch(block[1], -1) {
				mod[string(file[1])] = &fstest.MapFile{Data: []byte(standIns[string(file[2])])}
			}
			sources = append(sources, content.FromFS(fmt.Sprint(page, " ", i+1), mod))
			if pack, err := content.Compile(sources...); err != nil {
				t.Error(err)
			} else if len(pack.Warnings) > 0 {
				t.Error(pack.Warnings)
			}
		}
	}
	if examples == 0 {
		t.Error("found no examples")
	}
}
