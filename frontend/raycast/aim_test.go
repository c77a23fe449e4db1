package raycast_test

import (
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"ttyrant/app/script"
	"ttyrant/content"
	"ttyrant/frontend/cells"
	"ttyrant/frontend/raycast"
	"ttyrant/game"
	"ttyrant/internal/must"
	"ttyrant/world/scene"
)

// ruggedLevel returns a level of random ledges and pits, under low ceilings, high ones and the sky.
func ruggedLevel(random *rand.Rand) string {
	const inside = terrainSide - 2
	layer := func(symbols string) string {
		rows := []string{strings.Repeat("#", terrainSide)}
		for range inside {
			row := make([]byte, inside)
			for i := range row {
				row[i] = symbols[random.IntN(len(symbols))]
			}
			rows = append(rows, "#"+string(row)+"#")
		}
		return strings.Join(append(rows, rows[0]), "\n")
	}
	plan := strings.Replace(layer("::::___.."), ":", ">", 1)
	return fmt.Sprintf("[level.rugged]\ntheme = 'foundry'\nno_exit = true\nmap = '''\n%s\n'''\nelevation = '''\n%s\n'''\n", plan, layer("0011223467"))
}

// In a whole game on rugged ground, the crosshair is red exactly when the pixels under it show the monster.
func TestCrosshairIsRedExactlyOnTheMonsterAsDrawn(t *testing.T) {
	r, img := raycast.New(hueLibrary()), cells.NewImage(64, 400)
	options := unlimited()
	options.FieldOfView = 20
	counts := map[string]int{}
	for seed := range uint64(2) {
		pack, err := content.LoadText(ruggedLevel(rand.New(rand.NewPCG(seed, 0))))
		must.Do(t, err)
		rapid.Check(t, func(t *rapid.T) {
			random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "places"), seed))
			runner, err := script.New(pack, game.Options{Level: "rugged", Seed: 1, God: true}, io.Discard)
			if err != nil {
				t.Fatal(err)
			}
			var s scene.Scene
			do := func(format string, args ...any) {
				if err := runner.Run("test", fmt.Sprintf(format, args...)); err != nil {
					t.Fatal(err)
				}
				runner.Game().Render(0, &s)
			}
			place := func() float64 { return 1.4 + (terrainSide-2.8)*random.Float64() }
			x, y := place(), place()
			do("freeze; give pistol; teleport %f %f; face 0 0", x, y)
			do("spawn %s %f %f; wait 45", []string{"imp", "hound"}[random.IntN(2)], place()-x, place()-y)

			// Face the monster, and look anywhere from a little below its feet to a little above its head.
			i := slices.IndexFunc(s.Billboards, func(b scene.Billboard) bool { return b.Role == scene.Monster })
			body := s.Billboards[i]
			to := body.Sub(s.Camera.Vec)
			if to.Len().Float() < 1 {
				return
			}
			aim := body.Z.Float() + body.Height.Float()*(1.6*random.Float64()-0.3)
			pitch := (aim - s.Camera.Z.Float()) / to.Len().Float() / scene.PitchSlope.Float()
			if math.Abs(pitch) > scene.MaxPitch.Float() {
				return
			}
			do("face %f %f", math.Atan2(to.Y.Float(), to.X.Float()), pitch)

			// The block has the body's own outline.
			body.Picture = scene.Picture{Sprite: block}
			s.Billboards, s.Particles, s.Lights, s.Hand = []scene.Billboard{body}, nil, nil, scene.Hand{}
			r.Render(img, &s, options)
			shown := 0
			const half = 2
			for i := range 4 * half * half {
				if green(img.At(img.W/2-half+i%(2*half), img.H/2-half+i/(2*half))) {
					shown++
				}
			}
			if shown > 0 && shown < 4*half*half {
				return
			}
			if red := s.HUD.Crosshair == scene.OnTarget; red != (shown > 0) {
				t.Fatalf("the crosshair is red: %v, but the monster is under it: %v", red, shown > 0)
			}
			switch inLine := aim > body.Z.Float() && aim < (body.Z+body.Height).Float(); {
			case shown > 0:
				counts["on it"]++
			case inLine:
				counts["on its cover"]++
			default:
				counts["past it"]++
			}
		})
	}
	if min(counts["on it"], counts["on its cover"], counts["past it"]) < 10 {
		t.Errorf("too few of some case: %v", counts)
	}
}
