package session

import (
	"strings"
	"testing"

	"ttyrant/frontend/cells"
	"ttyrant/frontend/frame"
	"ttyrant/internal/must"
)

func TestTheTitleTellsANewcomerHowToSharpenACoarsePicture(t *testing.T) {
	p := newHome(t).title()
	hinted := func(cols, rows int, mode cells.Mode) bool {
		p.Resize(frame.Screen{Cols: cols, Rows: rows, Mode: mode})
		return strings.Contains(p.Draw().Line(0), "sharper picture")
	}
	if !hinted(80, 24, cells.Blocks) || !hinted(40, 12, cells.Half) {
		t.Error("no hint in a small window")
	}
	if hinted(160, 45, cells.Blocks) || hinted(80, 24, cells.Sixel) {
		t.Error("a hint though the picture is sharp")
	}
	must.Do(t, p.prefs.change("hints", "off"))
	if hinted(80, 24, cells.Blocks) {
		t.Error("a hint for a player who has finished the tutorial")
	}
}
