package paint_test

import (
	"testing"
	"testing/synctest"
	"time"

	"ttyrant/frontend/cells"
	"ttyrant/frontend/tty/paint"
)

func TestChoose(t *testing.T) {
	xterm := paint.Terminal{Depth: paint.Colors256, Blocks: true}
	kitty, iTerm, vt340, remote, noCellSize, octants := xterm, xterm, xterm, xterm, xterm, xterm
	kitty.Kitty = paint.Kitty{Direct: true, TempFile: true, FreesImages: true}
	vt340.Sixel.Supported, vt340.Cell = true, smallCell
	iTerm.Kitty, iTerm.Sixel, iTerm.Cell = paint.Kitty{Direct: true, TempFile: true}, vt340.Sixel, smallCell
	remote.Remote, remote.Sixel, remote.Cell = true, vt340.Sixel, smallCell
	noCellSize.Sixel = vt340.Sixel
	octants.Octants = true
	for _, c := range []struct {
		term                  paint.Terminal
		color, graphics, want string
	}{
		{xterm, "auto", "auto", "256 blocks"},
		{xterm, "auto", "pixels", "256 blocks"},
		{xterm, "auto", "sixel", "256 blocks"},
		{xterm, "truecolor", "sextant", "truecolor sextant"},
		{xterm, "none", "auto", "none ascii"},
		{octants, "auto", "auto", "256 octant"},
		{octants, "auto", "blocks", "256 octant"},
		{paint.Terminal{Depth: paint.Colors16}, "auto", "auto", "16 ascii"},
		{paint.Terminal{Depth: paint.Colors16, Blocks: true}, "auto", "auto", "16 half"},
		{kitty, "auto", "auto", "truecolor pixels"},
		{kitty, "256", "auto", "256 blocks"},
		{kitty, "none", "pixels", "none ascii"},
		{kittyWith(paint.Kitty{Direct: true}), "auto", "auto", "truecolor blocks"},
		{iTerm, "auto", "auto", "truecolor sixel"},
		{iTerm, "auto", "pixels", "truecolor pixels"},
		{vt340, "auto", "auto", "256 sixel"},
		{vt340, "256", "auto", "256 blocks"},
		{remote, "auto", "auto", "256 blocks"},
		{remote, "auto", "sixel", "256 sixel"},
		{noCellSize, "auto", "sixel", "256 blocks"},
	} {
		depth, mode := paint.Choose(c.term, c.color, c.graphics)
		if got := depth.String() + " " + mode.String(); got != c.want {
			t.Errorf("%+v, %s, %s: got %s, want %s", c.term, c.color, c.graphics, got, c.want)
		}
	}
}

func (p *player) wantModeAfter(t *testing.T, span time.Duration, want cells.Mode) {
	t.Helper()
	p.play(t, span)
	if p.Mode() != want {
		t.Fatalf("the mode is %v, want %v; %+v", p.Mode(), want, p.Stats())
	}
}

func TestAutoStepsDownAsTheLinkNarrowsAndBlocksComeBack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newPlayer(t, localLink(), sixelTerminal(smallCell))
		p.wantModeAfter(t, time.Second, cells.Sixel)
		p.link.rate = 100e3
		p.wantModeAfter(t, 12*time.Second, cells.Half)
		p.link.rate, p.still = 50e6, true
		time.Sleep(time.Minute)
		p.wantModeAfter(t, 2*time.Second, cells.Blocks)
	})
}

func TestBlocksGiveWayOnASlowMachineUnlessAskedFor(t *testing.T) {
	for graphics, want := range map[string]cells.Mode{"auto": cells.Half, "blocks": cells.Blocks} {
		synctest.Test(t, func(t *testing.T) {
			p := newPlayer(t, localLink(), textTerminal)
			p.Configure(textTerminal, "auto", graphics)
			p.wantModeAfter(t, time.Second, cells.Blocks)
			p.drawTime = 15 * time.Millisecond
			p.wantModeAfter(t, 3*time.Second, want)
		})
	}
}
