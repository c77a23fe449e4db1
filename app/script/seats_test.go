package script_test

import (
	"strings"
	"testing"

	"ttyrant/app/gametest"
	"ttyrant/content"
	"ttyrant/game"
	"ttyrant/internal/must"
)

func TestEachSeatKeepsItsOwnKeys(t *testing.T) {
	t.Parallel()
	runner := gametest.Play(t, must.Get(content.Load()), game.Options{Players: 2}, "")
	before := runner.Game().Status(0).Players
	must.Do(t, runner.Run("", "+forward; seat 1; give rocket; +back; wait 30; seat 0; -forward; wait 30"))
	after := runner.Game().Status(0).Players
	ahead, behind := after[0].X-before[0].X, before[1].X-after[1].X
	if ahead < 2 || ahead > 3 || behind < 2.5 || after[0].Weapon != "pistol" || after[1].Weapon != "rocket" {
		t.Errorf("from %+v to %+v", before, after)
	}
	if err := runner.Run("", "seat 2"); err == nil || !strings.Contains(err.Error(), "0 to 1") {
		t.Errorf("got %v", err)
	}
}
