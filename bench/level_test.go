package bench

import (
	"testing"

	"ttyrant/components"
	"ttyrant/content"
	"ttyrant/content/level"
	"ttyrant/world/rules"
)

// BenchmarkCompileLevel turns the campaign's largest map, and a generated one
// at its full size, from text into a grid. BenchmarkCheckLevel also walks them.
func BenchmarkCompileLevel(b *testing.B) {
	eachLargeLevel(b, func(r *rules.Rules, id components.LevelID, round int) bool {
		_, err := level.Compile(r, id, 1, round)
		return err == nil
	})
}

func BenchmarkCheckLevel(b *testing.B) {
	eachLargeLevel(b, func(r *rules.Rules, id components.LevelID, round int) bool {
		return len(level.CheckSeed(r, id, 1, round)) == 0
	})
}

func eachLargeLevel(b *testing.B, succeeds func(r *rules.Rules, id components.LevelID, round int) bool) {
	b.Helper()
	pack, err := content.Load()
	if err != nil {
		b.Fatal(err)
	}
	for name, round := range map[string]int{"gullet": 0, "endless": 10} {
		id, _ := rules.Find[components.LevelID](pack.Rules, name)
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if !succeeds(pack.Rules, id, round) {
					b.Fatal("the level has problems")
				}
			}
		})
	}
}
