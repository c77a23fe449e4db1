package tty

import (
	"encoding/hex"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"ttyrant/frontend/input"
	"ttyrant/internal/alloctest"
)

var update = flag.Bool("update", false, "rewrite testdata/captures.golden")

// capture is the bytes that a real terminal sent for one action. A chunk is one read.
type capture struct {
	Terminal, Modes, Action string
	Chunks                  []struct {
		MS  int
		Hex string
	}
}

func loadCaptures(t testing.TB) (all []capture) {
	data, err := os.ReadFile("testdata/captures.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(data)) {
		var c capture
		if err := json.Unmarshal([]byte(line), &c); err != nil {
			t.Fatal(err)
		}
		all = append(all, c)
	}
	return all
}

func (c capture) bytes() (all []byte) {
	for _, chunk := range c.Chunks {
		data, _ := hex.DecodeString(chunk.Hex)
		all = append(all, data...)
	}
	return all
}

var pushedFlags = regexp.MustCompile(`\[>(\d+)u`)

func (c capture) source() string {
	if name := strings.Fields(c.Terminal)[0]; name != "kitty" {
		return name
	}
	return "kitty/" + pushedFlags.FindStringSubmatch(c.Modes + "[>0u")[1]
}

// decoder returns a decoder that knows what probing this terminal would have told it.
func (c capture) decoder() *Decoder {
	d := &Decoder{CursorQueries: strings.Count(c.Modes, "\x1b[6n")}
	flags, kitty := strings.CutPrefix(c.source(), "kitty/")
	if kitty && !strings.HasPrefix(c.Action, "query") {
		d.Feed(nil, []byte("\x1b[?"+flags+"u"), time.Time{})
	}
	if strings.HasSuffix(c.Modes, "?1016h") && (kitty || c.source() == "xterm") {
		d.Feed(nil, []byte("\x1b[?1016;1$y"), time.Time{})
		d.CellWidth, d.CellHeight = 10, 20
	}
	return d
}

// decode feeds the capture at its own pace, with each read cut up by cut.
func (c capture) decode(cut func([]byte) [][]byte) string {
	d := c.decoder()
	before := d.Replies
	var events []input.Event
	var last time.Time
	for _, chunk := range c.Chunks {
		at := time.UnixMilli(int64(chunk.MS))
		if at.Sub(last) > escapeWait {
			events = d.GiveUp(events)
		}
		data, _ := hex.DecodeString(chunk.Hex)
		for _, piece := range cut(data) {
			events = d.Feed(events, piece, at)
		}
		last = at
	}
	return strings.TrimSpace(describe(d.GiveUp(events)) + " " + describeReplies(before, d.Replies))
}

// describe lists events, with a count for those that come several times in a row.
func describe(events []input.Event) string {
	var parts []string
	for len(events) > 0 {
		n := 1
		for n < len(events) && events[n].String() == events[0].String() {
			n++
		}
		part := strings.Replace(events[0].String(), " (no release)", "!", 1)
		if n > 1 {
			part += fmt.Sprintf(" x%d", n)
		}
		parts, events = append(parts, part), events[n:]
	}
	return strings.Join(parts, ", ")
}

func describeReplies(before, r Replies) string {
	var notes []string
	note := func(changed bool, format string, values ...any) {
		if changed {
			notes = append(notes, "["+fmt.Sprintf(format, values...)+"]")
		}
	}
	note(r.KeyFlags != before.KeyFlags, "flags %d", r.KeyFlags)
	note(r.Sync != 0, "sync %t", r.Sync.supported())
	note(r.PixelMouse != before.PixelMouse, "pixel mouse %t", r.PixelMouse.supported())
	note(r.Win32 != 0, "win32 %t", r.Win32.supported())
	note(r.TrueColor, "truecolor")
	note(r.Name() != "", "name %s", r.Name())
	note(r.CellWidth != 0, "cell %dx%d", r.CellWidth, r.CellHeight)
	note(r.CursorColumn != 0, "column %d", r.CursorColumn)
	note(r.Attributes != 0, "DA1")
	return strings.Join(notes, " ")
}

func whole(data []byte) [][]byte { return [][]byte{data} }

func TestCapturesDecodeToTheGoldenEvents(t *testing.T) {
	var got strings.Builder
	got.WriteString("# What each action of captures.jsonl decodes to. \"!\" marks a press that will have no release.\n")
	for captures := loadCaptures(t); len(captures) > 0; {
		action := captures[0].Action
		var results []string
		sources := map[string][]string{}
		for _, c := range captures {
			if result := c.decode(whole); c.Action == action {
				if sources[result] == nil {
					results = append(results, result)
				}
				sources[result] = append(sources[result], c.source())
			}
		}
		fmt.Fprintln(&got, action)
		for _, result := range results {
			fmt.Fprintln(&got, strings.TrimRight("\t"+strings.Join(sources[result], " ")+": "+result, " "))
		}
		captures = slices.DeleteFunc(captures, func(c capture) bool { return c.Action == action })
	}
	const path = "testdata/captures.golden"
	if *update {
		if err := os.WriteFile(path, []byte(got.String()), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if got.String() != string(want) {
		t.Errorf("the events differ from %s; run with -update and read the diff", path)
	}
}

func TestCapturesDecodeAlikeWhereverTheyAreCut(t *testing.T) {
	for _, c := range loadCaptures(t) {
		want := c.decode(whole)
		if got := c.decode(func(data []byte) [][]byte { return slices.Collect(slices.Chunk(data, 1)) }); got != want {
			t.Errorf("%s, %s, byte by byte:\n got %s\nwant %s", c.source(), c.Action, got, want)
		}
		longest := 0
		for _, chunk := range c.Chunks {
			longest = max(longest, len(chunk.Hex)/2)
		}
		for at := 1; at < longest; at++ {
			inTwo := func(data []byte) [][]byte { return [][]byte{data[:min(at, len(data))], data[min(at, len(data)):]} }
			if got := c.decode(inTwo); got != want {
				t.Errorf("%s, %s, cut at %d:\n got %s\nwant %s", c.source(), c.Action, at, got, want)
			}
		}
	}
}

func TestDecodingAllocatesNothing(t *testing.T) {
	all := []byte("\x1b[87;17;119;1;0;1_\x1b[0;0;119;1;0;1_\x1b[0n")
	for _, c := range loadCaptures(t) {
		all = append(all, c.bytes()...)
	}
	var d Decoder
	events := d.Feed(nil, all, time.Time{})
	alloctest.None(t, 100, func() { events = d.Feed(events[:0], all, time.Time{}) })
	if len(events) < 1000 {
		t.Errorf("only %d events", len(events))
	}
}
