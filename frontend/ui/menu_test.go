package ui_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"ttyrant/frontend/cells"
	"ttyrant/frontend/input"
	"ttyrant/frontend/ui"
)

func blank(cols, rows int) *cells.Buffer {
	buf := &cells.Buffer{}
	buf.Reset(cols, rows, cells.Half)
	return buf
}

func find(buf *cells.Buffer, text string) (x, y int, ok bool) {
	for y := range buf.Rows {
		if before, _, found := strings.Cut(buf.Line(y), text); found {
			return cells.Width(before), y, true
		}
	}
	return 0, 0, false
}

func TestEveryItemAndFactCanBeReachedAtAnySize(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		cols, rows := rapid.IntRange(ui.MinCols, 220).Draw(t, "cols"), rapid.IntRange(ui.MinRows, 60).Draw(t, "rows")
		page := ui.Page{
			Title: "Test", Width: rapid.IntRange(0, 80).Draw(t, "width"), Banner: rapid.SampledFrom([]string{"", "You died"}).Draw(t, "banner"),
			Footnote: rapid.SampledFrom([]string{"", strings.Repeat("word ", 30)}).Draw(t, "footnote"),
		}
		unseen, clicked := map[string]bool{}, ""
		for i := range rapid.IntRange(0, 30).Draw(t, "facts") {
			label := fmt.Sprintf("fact%02d", i)
			page.Facts, unseen[label] = append(page.Facts, ui.Fact{Label: label, Value: "1"}), true
		}
		for i := range rapid.IntRange(1, 30).Draw(t, "items") {
			label := fmt.Sprintf("item%02d", i)
			page.Items, unseen[label] = append(page.Items, ui.Item{Label: label, Choose: func() { clicked = label }}), true
		}
		var menu ui.Menu
		menu.Show(page)
		for range len(unseen) + 4 {
			buf := blank(cols, rows)
			menu.Draw(buf)
			for label := range unseen {
				if _, _, ok := find(buf, label); ok {
					delete(unseen, label)
				}
			}
			if x, y, ok := find(buf, "▶ item"); ok {
				if menu.Click(x, y); !strings.Contains(buf.Line(y), "▶ "+clicked) || clicked == "" {
					t.Fatalf("a click on row %d chose %q:\n%s", y, clicked, buf)
				}
			}
			menu.Move(1)
		}
		if len(unseen) > 0 {
			t.Fatalf("never shown: %v", unseen)
		}
	})
}

func slider(menu *ui.Menu, value *int) {
	menu.Show(ui.Page{Width: 56, Items: []ui.Item{{
		Label: "Volume", Steps: 100, At: *value, Adjust: func(steps int) { *value += steps; slider(menu, value) },
	}}})
}

func TestSliderRampsOnlyWhileHeld(t *testing.T) {
	after := func(gap time.Duration) int {
		var menu ui.Menu
		value, now := 0, time.Unix(1, 0)
		slider(&menu, &value)
		for range 25 {
			now = now.Add(gap)
			menu.Adjust(1, now)
		}
		return value
	}
	if tapped, held := after(200*time.Millisecond), after(40*time.Millisecond); tapped != 25 || held < 50 {
		t.Errorf("25 taps moved %d, and 25 repeats %d", tapped, held)
	}
}

func TestSliderFollowsTheMouse(t *testing.T) {
	var menu ui.Menu
	value, buf := 0, blank(80, 24)
	slider(&menu, &value)
	menu.Draw(buf)
	x, y, _ := find(buf, "●")
	if menu.Click(x+8, y); value < 40 || value > 60 {
		t.Errorf("a click in the middle gave %d", value)
	}
	if menu.Drag(200, 0); value != 100 {
		t.Errorf("a drag past the end gave %d", value)
	}
}

func TestConsole(t *testing.T) {
	var ran []string
	console := ui.Console{
		Run:      func(line string) error { ran = append(ran, line); return errors.New("no \x1b[31mluck") },
		Complete: func(line string) (string, []string) { return line + "ve ", []string{"give", "given"} },
	}
	send := func(kind input.Kind, text string, keys ...input.Key) {
		for _, r := range text {
			console.Handle(input.Event{Kind: kind, Key: input.Key(r), Text: r})
		}
		for _, key := range keys {
			console.Handle(input.Event{Kind: input.Press, Key: key})
		}
	}
	send(input.Press, "gi", input.Tab)
	send(input.Press, "alx", input.Backspace, input.Left)
	send(input.Press, "l", input.Enter)
	send(input.Paste, "god\r\nfreeze\n")
	if len(ran) != 1 {
		t.Fatalf("pasting ran %q", ran)
	}
	send(input.Press, "", input.Enter, input.Up, input.Up, input.Enter)
	send(input.Press, "draft", input.Up, input.Down, input.Enter)
	if want := []string{"give all", "god;freeze;", "give all", "draft"}; !slices.Equal(ran, want) {
		t.Errorf("ran %q, want %q", ran, want)
	}

	for i := range 40 {
		fmt.Fprintf(&console, "line %d.\n", i)
	}
	send(input.Press, "", input.PageUp, input.PageUp, input.PageUp, input.PageUp, input.PageUp, input.PageUp)
	buf := blank(80, 24)
	console.Draw(buf, 14)
	if text := buf.String(); !strings.Contains(text, "give  given") || !strings.Contains(text, "luck") || strings.Contains(text, "\x1b") {
		t.Errorf("the start of the log reads:\n%s", text)
	}
}

func TestTooSmallAtAnySize(t *testing.T) {
	for _, size := range [][2]int{{0, 0}, {1, 1}, {39, 50}, {12, 4}} {
		buf := blank(size[0], size[1])
		if ui.DrawTooSmall(buf); size[0] > 10 && !strings.Contains(buf.String(), "40x12") {
			t.Errorf("%v:\n%s", size, buf)
		}
	}
}

func TestTheConsoleForgetsItsOldestCommands(t *testing.T) {
	var last string
	console := ui.Console{Run: func(line string) error { last = line; return nil }}
	press := func(key input.Key) { console.Handle(input.Event{Kind: input.Press, Key: key}) }
	for i := range 1005 {
		for _, digit := range fmt.Sprint(i) {
			console.Handle(input.Event{Kind: input.Paste, Text: digit})
		}
		press(input.Enter)
	}
	for range 1005 {
		press(input.Up)
	}
	press(input.Enter)
	if last != "5" {
		t.Errorf("the oldest command is %q", last)
	}
}
