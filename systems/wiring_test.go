package systems_test

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"ttyrant/app/gametest"
	c "ttyrant/components"
	"ttyrant/content"
	"ttyrant/ecs"
	"ttyrant/game"
	"ttyrant/internal/must"
	"ttyrant/systems"
	"ttyrant/systems/event"
	"ttyrant/systems/plugin"
	"ttyrant/world/rules"
	"ttyrant/world/scene"
)

// A system that is left out of the pipeline would compile, and do nothing.
func TestEverySystemIsInThePipeline(t *testing.T) {
	listed := map[string]bool{}
	for _, stage := range systems.Standard().Pipeline {
		listed[stage.System.String()] = true
	}
	found := 0
	for _, path := range must.Get(filepath.Glob("*/*.go")) {
		file := must.Get(parser.ParseFile(token.NewFileSet(), path, nil, 0))
		for _, declaration := range file.Decls {
			method, ok := declaration.(*ast.FuncDecl)
			if !ok || method.Recv == nil || method.Name.Name != "Update" || strings.HasSuffix(path, "_test.go") {
				continue
			}
			found++
			name := file.Name.Name + "." + method.Recv.List[0].Type.(*ast.StarExpr).X.(*ast.Ident).Name
			if !listed[name] {
				t.Errorf("%s: the system %s is not in the pipeline; add its line to pipeline.go", path, name)
			}
		}
	}
	if found < len(listed) {
		t.Errorf("only %d of the %d systems were found", found, len(listed))
	}
}

type (
	// Mood is a component that no entity has unless a system declares it.
	Mood struct{ Level int32 }
	// Named cannot be a component.
	Named struct{ Name string }

	undeclared struct{ _ ecs.Read[Mood] }
	unread     struct{}
	unstorable struct{ _ ecs.Read[Named] }
	lateHitter struct{ _ ecs.Send[event.Hit] }
	stray      struct{ _ *strings.Builder }
	clashing   struct{ _ ecs.Read[Mood] }
)

func (*undeclared) Update() {}
func (*unread) Update()     {}
func (*unstorable) Update() {}
func (*lateHitter) Update() {}
func (*stray) Update()      {}
func (*clashing) Update()   {}

func (*unread) Declare(d *plugin.Declarations)     { plugin.Key[Mood](d, "mood", rules.MonsterTable) }
func (*unstorable) Declare(d *plugin.Declarations) { plugin.Key[Named](d, "named", rules.MonsterTable) }
func (*clashing) Declare(d *plugin.Declarations)   { plugin.Key[Mood](d, "chase", rules.MonsterTable) }

func TestAFeatureWithAPartMissingSaysWhich(t *testing.T) {
	for want, stage := range map[string]plugin.Stage{
		"uses systems_test.Mood, which no entity can have":  plugin.Tick[undeclared]("x").After("input"),
		"can give a systems_test.Mood, but no system":       plugin.Tick[unread]("x").After("input"),
		"Named.Name is a string":                            plugin.Tick[unstorable]("x").After("input"),
		"receives event.Hit, so it must come after x":       plugin.Tick[lateHitter]("x").After("damage"),
		"points to a strings.Builder, which is no resource": plugin.Tick[stray]("x").After("input"),
		`adds the key "chase", which a monster already has`: plugin.Tick[clashing]("x").After("input"),
		"x needs a place":            plugin.Tick[lateHitter]("x"),
		"two systems are named pain": plugin.Tick[lateHitter]("pain").After("input"),
	} {
		if _, err := content.LoadWith([]plugin.Plugin{{stage}}); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestNoSystemChangesWhatItOnlyReads(t *testing.T) {
	pack := must.Get(content.Load("arsenal", "maze"))
	var view scene.Scene
	for _, level := range []string{"throne", "hearth"} {
		g := gametest.Play(t, pack, game.Options{Level: level, Armory: true, God: true, Bot: true}, "wait 900").Game()
		g.Sim().Audit(func(err error) { t.Fatal(err) })
		for range 60 {
			g.Step()
			g.Render(0, &view)
		}
		g.Status(0)
	}
}

func TestEachSeatHasItsOwnCues(t *testing.T) {
	g := must.Get(game.New(must.Get(testPack()), game.Options{Level: "range", Players: 2}))
	g.Step(c.Intent{}, c.Intent{Buttons: c.AttackPress})
	shot := g.Pack().Rules.Weapons[g.Sim().InHand(1)].Sound.Fire
	for seat, placed := range []bool{true, false} {
		i := slices.IndexFunc(g.Cues(seat), func(cue scene.Cue) bool { return cue.Sound == shot })
		if i < 0 || g.Cues(seat)[i].Placed != placed {
			t.Errorf("seat %d hears %+v", seat, g.Cues(seat))
		}
	}
}
