package command_test

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"ttyrant/internal/command"
)

func ExampleTable() {
	table := command.NewTable(os.Stdout)
	table.Add(command.Command{Name: "say", Usage: "WORDS...", Help: "print words", Run: func(call command.Call) error {
		call.Printf("%q", call.Args)
		return nil
	}})
	fmt.Println(table.Exec("demo.cfg", "say one 'two words'; SAY three # a comment"))
	fmt.Println(table.Exec("demo.cfg", "say four\nsya five"))
	// Output:
	// ["one" "two words"]
	// ["three"]
	// <nil>
	// demo.cfg:2: unknown command "sya"; did you mean "say"?
}

func words(t *testing.T, text string) string {
	t.Helper()
	statements, err := command.Parse("f", text)
	if err != nil {
		t.Fatal(err)
	}
	var s strings.Builder
	for _, statement := range statements {
		fmt.Fprintf(&s, "%d%q", statement.Line, statement.Words)
	}
	return s.String()
}

func TestParse(t *testing.T) {
	for text, want := range map[string]string{
		" ;; \n\t# nothing":            "",
		`a "b; #c" d#e`:                `1["a" "b; #c" "d"]`,
		`bind x "save 'my game'"`:      `1["bind" "x" "save 'my game'"]`,
		`save C:\Users\o'neil\Slot ""`: `1["save" "C:\\Users\\o'neil\\Slot" ""]`,
	} {
		if got := words(t, text); got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func TestAFileReadsAlikeHoweverItIsSaved(t *testing.T) {
	want := words(t, "a b\n\nc")
	for _, text := range []string{"\ufeffa b\r\n\r\nc\r\n", "A\tb \r\rc", "\xff\xfea\x00 \x00b\x00\n\x00\n\x00c\x00"} {
		if got := words(t, text); got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func TestABadLineLeavesTheOthers(t *testing.T) {
	statements, err := command.Parse("f", "a\nb; c \"d\ne")
	var at *command.Error
	if len(statements) != 2 || !errors.As(err, &at) || at.Line != 2 {
		t.Errorf("got %v, %v", statements, err)
	}
}

func testTable(out io.Writer) *command.Table {
	table := command.NewTable(out)
	table.Add(
		command.Command{Name: "wait", Usage: "TICKS", Help: "run ticks", Gameplay: true, Run: func(call command.Call) error {
			_, err := call.Int(0, 0, 100)
			return err
		}},
		command.Command{Name: "face", Usage: "ANGLE [PITCH]", Help: "turn", Run: func(call command.Call) error {
			_, err := call.Float(0, -7, 7)
			return err
		}},
		command.Command{Name: "+walk", Help: "go"}, command.Command{Name: "-walk"},
		command.Command{Name: "weapon", Usage: "NAME", Help: "take", Complete: func([]string) []string { return []string{"chaingun", "chainsaw", "bfg"} }},
	)
	return table
}

func TestErrorsSayWhatIsWrong(t *testing.T) {
	for text, want := range map[string]string{
		"wait":         "usage: wait TICKS",
		"face 1 2 3":   "usage: face ANGLE [PITCH]",
		"wait 101":     `wait needs a whole number from 0 to 100, not "101"`,
		"face nan":     `face needs a number from -7 to 7, not "nan"`,
		"walk":         `unknown command "walk"; did you mean "+walk"?`,
		"help wiat":    `unknown command "wiat"; did you mean "wait"?`,
		"\x1b[2Jzzzzz": `unknown command "\x1b[2jzzzzz"; choose from +walk, -walk, face, help, wait, weapon`,
	} {
		if err := testTable(io.Discard).Exec("", text); err == nil || err.Error() != want {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestCheckGameplay(t *testing.T) {
	table := testTable(io.Discard)
	statements, _ := command.Parse("mod", "wait 1\nface 1")
	if err := table.CheckGameplay(statements[0]); err != nil {
		t.Error(err)
	}
	if err := table.CheckGameplay(statements[1]); err == nil || !strings.HasPrefix(err.Error(), "mod:2: face is not a gameplay") {
		t.Error(err)
	}
}

func TestHelpComesFromTheTable(t *testing.T) {
	for text, lines := range map[string]int{"help": 5, "help walk": 1, "help -walk": 1} {
		var out strings.Builder
		if err := testTable(&out).Exec("", text); err != nil || strings.Count(out.String(), "\n") != lines || !strings.HasPrefix(out.String(), "+walk ") {
			t.Errorf("%s: %v\n%s", text, err, &out)
		}
	}
}

func TestComplete(t *testing.T) {
	for typed, want := range map[string]string{
		"WE":              "weapon |[]",
		"w":               "w|[wait weapon]",
		"wait 1;weapon c": "wait 1;weapon chain|[chaingun chainsaw]",
		"weapon bfg ":     "weapon bfg |[]",
		"nothing x":       "nothing x|[]",
	} {
		line, choices := testTable(io.Discard).Complete(typed)
		if got := fmt.Sprint(line, "|", choices); got != want {
			t.Errorf("%q: got %q, want %q", typed, got, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"+attack; -attack; wait 1", `bind -mode:menu up "steer 'north'" # c`, "\ufeffa\r\n'", `a"b'c "" ''`, "help -"} {
		f.Add(seed)
	}
	table := testTable(io.Discard)
	f.Fuzz(func(t *testing.T, text string) {
		table.Complete(text)
		statements, _ := command.Parse("f", text)
		for _, s := range statements {
			_ = table.Check(s) // it must only not panic
			again, _, err := command.ParseLine("f", s.Line, s.String())
			if err != nil || len(again) != 1 || !slices.Equal(again[0].Words, s.Words) {
				t.Fatalf("%q is written as %q, which reads as %q, %v", s.Words, s, again, err)
			}
		}
	})
}

// FuzzStream wants a script that arrives a byte at a time to run the words that it parses to as a whole.
func FuzzStream(f *testing.F) {
	for _, seed := range []string{"say a\r\nsay 'b c'; say d # e\rsay\n", "\ufeffsay é\r\r\n\nsay", "\xff\xfes\x00a\x00y\x00\r\x00\n\x00"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		var whole, streamed strings.Builder
		saying := func(out io.Writer) *command.Table {
			table := command.NewTable(out)
			table.Add(command.Command{Name: "say", Usage: "[WORDS...]", Run: func(call command.Call) error {
				call.Printf("%q", call.Args)
				return nil
			}})
			return table
		}
		wholeErr := saying(&whole).Exec("f", text)
		streamErr := saying(&streamed).Stream("f", iotest.OneByteReader(strings.NewReader(text)))
		if (wholeErr == nil) != (streamErr == nil) || wholeErr == nil && whole.String() != streamed.String() {
			t.Fatalf("whole: %q, %v; streamed: %q, %v", &whole, wholeErr, &streamed, streamErr)
		}
	})
}
