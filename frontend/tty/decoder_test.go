package tty

import (
	"bytes"
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"ttyrant/frontend/input"
	"ttyrant/internal/alloctest"
)

func decodeText(text string) []input.Event {
	var d Decoder
	return d.GiveUp(d.Feed(nil, []byte(text), time.Time{}))
}

// wrapped returns text as the Windows console passes it on in win32-input-mode.
func wrapped(text string) string {
	var s strings.Builder
	for _, r := range text {
		fmt.Fprintf(&s, "\x1b[0;0;%d;1;0;1_\x1b[0;0;%[1]d;0;0;1_", r)
	}
	return s.String()
}

func TestSequencesThatNoCaptureHas(t *testing.T) {
	for _, c := range []struct{ name, bytes, want string }{
		{"F3 four ways", "\x1bOR\x1b[13~\x1b[R\x1b[[C", "press f3! x4"},
		{"F5 on the Linux console", "\x1b[[E", "press f5!"},
		{"rxvt's shifted keys", "\x1b[a\x1b[3$w", "press shift+up!, press w!"},
		{"Esc twice", "\x1b\x1b", "press esc! x2"},
		{"Esc and then an arrow", "\x1b\x1b[A", "press esc!, press up!"},
		{"Alt+] swallows nothing", "\x1b]wa", "press alt+]!, press w!, press a!"},
		{"Ctrl-C inside a string", "\x1bP1$r\x03", "press ctrl+c!"},
		{"a colour reply", "\x1b]11;rgb:00/00/00\aw", "press w!"},
		{"a string cut short by a key", "\x1bP1$r\x1b[A", "press up!"},
		{"pointer left of the window", "\x1b[<32;-4;-12M", "pointer at -4.5,-12.5"},
		{"a hover frees a lost button", "\x1b[<2;1;1M\x1b[<35;2;1M", "press mouse2 at 0.5,0.5, release mouse2 at 1.5,0.5, pointer at 1.5,0.5"},
		{"the pointer has left kitty", "\x1b[<288;0;0M", ""},
		{"an old mouse report", "\x1b[M wqs", "press s!"},
		{"acknowledgement", "\x1b[0n", "ack"},
		{"graphics error", "\x1b_Gi=7,p=1;EINVAL:no\x1b\\", "graphics image 7 ok=false"},
		{"a position report is no key", "\x1b[12;40R", ""},
		{"sequences in a paste", "\x1b[200~\x1b[2\x03é\x1b\x1b[201~w", "paste '[', paste '2', paste 'é', press w!"},
		{"bytes that are not UTF-8", "\xff\xc3w\x9b", "press w!"},
		{"keypad Enter in kitty", "\x1b[57414u", "press enter!"},
		{"a release proves the protocol", "\x1b[13;1:3u\x1b[119u", "release enter, press w"},
		{"Shift hides a button's release in Windows Terminal", "\x1b[?9001;1$y\x1b[<0;1;1M\x1b[16;42;0;1;16;1_", "press mouse1 at 0.5,0.5, press shift, release mouse1 at 0.0,0.0"},
		{"win32 hold", "\x1b[87;17;119;1;32;1_\x1b[87;17;119;1;32;1_\x1b[87;17;119;0;32;1_", "press w, repeat w, release w"},
		{"win32 Russian", "\x1b[87;17;1094;1;0;1_", "press ц hw:w"},
		{"win32 right Shift", "\x1b[16;54;0;1;16;1_", "press rshift"},
		{"win32 Ctrl-C", "\x1b[67;46;3;1;8;1_", "press ctrl+c"},
		{"win32 arrow and F9", "\x1b[38;72;0;1;256;1_\x1b[120;67;0;1;0;1_", "press up, press f9"},
		{"win32 around a mouse report", wrapped("\x1b[<35;3;4M"), "pointer at 2.5,3.5"},
	} {
		if got := describe(decodeText(c.bytes)); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestASequenceCutAfterItsEscapeTypesNothing(t *testing.T) {
	for rest, want := range map[string]string{
		"[<35;2;1M": "pointer at 1.5,0.5", "[A": "press up!", "OR": "press f3!", "P>|wasd\x1b\\": "", "[": "press [!", "[[": "press [! x2",
	} {
		var d Decoder
		start := time.Unix(1, 0)
		d.GiveUp(d.Feed(nil, []byte("\x1b"), start))
		if got := describe(d.Feed(nil, []byte(rest), start.Add(200*time.Millisecond))); got != want {
			t.Errorf("%q: got %q, want %q", rest, got, want)
		}
	}
}

func TestCtrlCEndsAPasteThatNeverDoes(t *testing.T) {
	var d Decoder
	d.Feed(nil, []byte("\x1b[200~abc"), time.Unix(1, 0))
	if got := describe(d.Feed(nil, []byte{3}, time.Unix(5, 0))); got != "press ctrl+c!" {
		t.Error(got)
	}
}

func TestAnEndlessSequenceCostsNothing(t *testing.T) {
	filler := bytes.Repeat([]byte("1;"), 1<<15)
	for opener, closer := range map[string]string{"\x1b[": "u", "\x1bP": "\x1b\\", "\x1b_G": "\x1b\\"} {
		var d Decoder
		events := d.Feed(nil, []byte(opener), time.Time{})
		alloctest.None(t, 10, func() { events = d.Feed(events, filler, time.Time{}) })
		if len(events) > 0 {
			t.Errorf("%q: events %v", opener, events)
		}
		events = slices.DeleteFunc(d.Feed(nil, []byte(closer+"w"), time.Time{}), func(e input.Event) bool { return e.Key == 0 })
		if got := describe(events); got != "press w!" {
			t.Errorf("after %q: %s", opener, got)
		}
	}
}

func TestReportsNeverBecomeKeys(t *testing.T) {
	report := rapid.Custom(func(t *rapid.T) string {
		a, b := rapid.IntRange(-9999, 9999).Draw(t, "a"), rapid.IntRange(0, 9999).Draw(t, "b")
		text := rapid.StringMatching(`[ -~é]{0,200}`).Draw(t, "text")
		return rapid.SampledFrom([]string{
			fmt.Sprintf("\x1b[<35;%d;%dM", a, b), fmt.Sprintf("\x1b[?%d;2$y", b), fmt.Sprintf("\x1b[?%dc", b), fmt.Sprintf("\x1b[4;%d;%dt", b, b),
			"\x1b[I", "\x1b[O", "\x1b[0n", "\x1b[200~" + text + "\x1b[201~", "\x1bP>|" + text + "\x1b\\", "\x1b_G" + text + "\x1b\\",
		}).Draw(t, "report")
	})
	if flag.Lookup("rapid.seed").Value.String() == "0" { // pass -rapid.seed to try other cases
		_ = flag.Set("rapid.seed", "1")
	}
	rapid.Check(t, func(t *rapid.T) {
		reports := rapid.SliceOfN(report, 1, 6).Draw(t, "reports")
		keys := slices.DeleteFunc(decodeText(strings.Join(reports, "w")+"w"), func(e input.Event) bool { return e.Key == 0 })
		if len(keys) != len(reports) || slices.ContainsFunc(keys, func(e input.Event) bool { return e.Key != 'w' || e.Mods != 0 }) {
			t.Fatalf("got %s", describe(keys))
		}
	})
}

func FuzzDecoder(f *testing.F) {
	for i, c := range loadCaptures(f) {
		if i%4 == 0 {
			f.Add(c.bytes(), uint8(i))
		}
	}
	f.Add([]byte("\x1b[87;17;119;1;32;1_"+wrapped("\x1b[200~a")), uint8(2))
	f.Fuzz(func(t *testing.T, data []byte, size uint8) {
		var atOnce, inPieces Decoder
		want := atOnce.Feed(nil, data, time.Time{})
		var got []input.Event
		for piece := range slices.Chunk(data, int(size%16)+1) {
			got = inPieces.Feed(got, piece, time.Time{})
		}
		if !slices.Equal(got, want) || inPieces.Replies != atOnce.Replies {
			t.Fatalf("in pieces: %s\nat once: %s", describe(got), describe(want))
		}
		for _, e := range got {
			if strings.ContainsFunc(e.String()+atOnce.Replies.Name(), func(r rune) bool { return !printable(r) }) {
				t.Fatalf("%q holds a control character", e)
			}
		}
	})
}

func TestVSCodeLeavesPlacesToTheLayoutAndSticksNoKey(t *testing.T) {
	const vsCode = "\x1bP>|xterm.js(6.0.0)\x1b\\\x1b[?15u"
	const z, zUp, shiftW, shiftWRepeat, shiftWUp = "\x1b[122u", "\x1b[122;1:3u", "\x1b[119;2u", "\x1b[119;2:2u", "\x1b[119;2:3u"
	if place := input.AZERTY.Physical(decodeText(vsCode + z)[0]); place != 'w' {
		t.Errorf("Z on AZERTY is at %v", place)
	}
	for _, typed := range []string{z + shiftWUp, shiftW + zUp, z + shiftWRepeat + zUp} {
		for _, layout := range []input.Layout{input.QWERTY, input.AZERTY} {
			down := map[input.Key]bool{}
			for _, e := range decodeText(vsCode + typed) {
				down[layout.Physical(e)] = e.Down()
			}
			if down['w'] || down['z'] {
				t.Errorf("%q leaves %v down", typed, down)
			}
		}
	}
}

func TestAnEscapeAmidMouseReportsWaitsLonger(t *testing.T) {
	var d Decoder
	start := time.Unix(1000, 0)
	d.Feed(nil, []byte("\x1b[<35;3;4M\x1b"), start)
	cut := d.EscapeWait(true)
	if local := d.EscapeWait(false); local > 50*time.Millisecond {
		t.Errorf("a local terminal waits %v", local)
	}
	d.Feed(nil, []byte("[<35;3;5M"), start.Add(300*time.Millisecond))
	d.Feed(nil, []byte("\x1b"), start.Add(time.Second))
	if cut <= 300*time.Millisecond || d.EscapeWait(true) > 50*time.Millisecond {
		t.Errorf("it waits %v amid reports, and %v after them", cut, d.EscapeWait(true))
	}
}

func TestAKeySoonAfterEscapeIsNotAltAndThatKey(t *testing.T) {
	start := time.Unix(1000, 0)
	after := func(gap time.Duration, text string) []input.Event {
		var d Decoder
		d.Feed(nil, []byte("\x1b[<35;3;4M\x1b"), start)
		return d.Feed(nil, []byte(text), start.Add(gap))
	}
	for text, key := range map[string]input.Key{"s": 's', "q": 'q', " ": input.Space} {
		got := after(200*time.Millisecond, text)
		if len(got) != 2 || got[0].Key != input.Escape || got[1].Key != key || got[1].Mods != 0 {
			t.Errorf("Esc and then %q give %+v", text, got)
		}
	}
	if got := after(time.Millisecond, "s"); len(got) != 1 || got[0].Mods != input.ModAlt {
		t.Errorf("Alt+S gives %+v", got)
	}
	if got := after(200*time.Millisecond, "["); len(got) != 0 {
		t.Errorf("a report that is cut twice gives %+v", got)
	}
}
