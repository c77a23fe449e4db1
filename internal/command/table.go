package command

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
)

// Command is one word of the language.
type Command struct {
	// Name is in lower case. One that begins with "+" holds until its "-" twin runs.
	Name string
	// Usage shows the arguments, such as "KIND AHEAD [RIGHT]", and decides how
	// many there may be: one in brackets is optional, and "..." allows any more.
	Usage string
	// Help says in one line what the command does. Without it the command is not listed.
	Help string
	// Gameplay marks a command that touches no file, setting or bind. A mod's
	// binds and a recording may run no other.
	Gameplay bool
	// InMenus keeps a gameplay command's keys working while a menu is open, as "pause" needs.
	InMenus bool
	// Startup marks a command that needs no game and no screen. The user's
	// binds.cfg, which is read before there is either, may run no other.
	Startup bool
	// Repeats makes a held key run the command again, as moving in a menu needs.
	Repeats bool
	Run     func(Call) error
	// Check, if set, rejects bad arguments without running, so that a bind is refused when it is made.
	Check func(args []string) error
	// Complete, if set, lists what may follow the given arguments.
	Complete func(before []string) []string
}

// arity returns the least and the most arguments that Usage allows.
func (c *Command) arity() (least, most int) {
	for word := range strings.FieldsSeq(c.Usage) {
		if word[0] != '[' {
			least++
		}
		most++
	}
	if strings.Contains(c.Usage, "...") {
		most = 1 << 30
	}
	return least, most
}

func (c *Command) synopsis() string { return strings.TrimSpace(c.Name + " " + c.Usage) }

// Table holds the commands that one program knows.
type Table struct {
	// Out receives what commands print.
	Out      io.Writer
	commands map[string]*Command
}

// NewTable returns a table that knows only "help", and prints to out.
func NewTable(out io.Writer) *Table {
	t := &Table{Out: out, commands: map[string]*Command{}}
	t.Add(Command{
		Name: "help", Usage: "[COMMAND]", Help: "list the commands, or explain one", Startup: true,
		Run: t.help, Complete: func([]string) []string { return t.Names() },
	})
	return t
}

// Add adds commands. One with a name that is already taken replaces the old one.
func (t *Table) Add(commands ...Command) {
	for _, c := range commands {
		t.commands[c.Name] = &c
	}
}

// Find returns the command with the given name, or nil.
func (t *Table) Find(name string) *Command { return t.commands[name] }

// Names lists the commands in alphabetical order.
func (t *Table) Names() []string { return slices.Sorted(maps.Keys(t.commands)) }

// Exec parses text and runs it, up to the first error. Nothing runs if any of it does not
// parse, or has an unknown command or the wrong number of arguments.
func (t *Table) Exec(source, text string) error {
	statements, err := Parse(source, text)
	if err != nil {
		return err
	}
	// A command's own Check must wait, since it may depend on those before it: a load can bring a weapon.
	for _, s := range statements {
		if _, err := t.lookUp(s); err != nil {
			return s.Blame(err)
		}
	}
	return t.runAll(statements)
}

func (t *Table) runAll(statements []Statement) error {
	for _, s := range statements {
		if err := t.Run(s); err != nil {
			return err
		}
	}
	return nil
}

// Run runs one statement as if it was typed.
func (t *Table) Run(s Statement) error { return t.RunFrom(s, Origin{Degree: 1}) }

// RunFrom runs one statement for a key.
func (t *Table) RunFrom(s Statement, from Origin) error {
	c, err := t.resolve(s)
	if err != nil {
		return s.Blame(err)
	}
	return s.Blame(c.Run(Call{Name: c.Name, Args: s.Words[1:], Out: t.Out, Origin: from}))
}

// Check reports what is wrong with a statement, as far as can be told without running it.
func (t *Table) Check(s Statement) error {
	_, err := t.resolve(s)
	return s.Blame(err)
}

// CheckGameplay is Check for a mod's binds and for recordings.
func (t *Table) CheckGameplay(s Statement) error {
	c, err := t.resolve(s)
	if err == nil && !c.Gameplay {
		err = fmt.Errorf("%s is not a gameplay command, and only those may run here", c.Name)
	}
	return s.Blame(err)
}

// RunAtStartup is Run for a line of the user's binds.cfg.
func (t *Table) RunAtStartup(s Statement) error {
	c, err := t.resolve(s)
	if err == nil && !c.Startup {
		err = fmt.Errorf("%s cannot run before the game starts; to put it on a key, write: bind KEY %v", c.Name, s)
	}
	if err != nil {
		return s.Blame(err)
	}
	return t.Run(s)
}

func (t *Table) resolve(s Statement) (*Command, error) {
	c, err := t.lookUp(s)
	if err != nil || c.Check == nil {
		return c, err
	}
	return c, c.Check(s.Words[1:])
}

func (t *Table) lookUp(s Statement) (*Command, error) {
	if len(s.Words) == 0 {
		return nil, errors.New("a command is missing")
	}
	c, args := t.commands[s.Words[0]], s.Words[1:]
	if c == nil {
		return nil, unknownCommand{t, s.Words[0]}
	}
	if least, most := c.arity(); len(args) < least || len(args) > most {
		return nil, fmt.Errorf("usage: %s", c.synopsis())
	}
	return c, nil
}

// unknownCommand looks for a suggestion only once it is shown. A wrong file has thousands, and few are.
type unknownCommand struct {
	table *Table
	name  string
}

func (u unknownCommand) Error() string { return Unknown("command", u.name, u.table.Names()).Error() }

func (t *Table) help(call Call) error {
	const synopsisWidth = 24
	names := t.Names()
	if len(call.Args) == 1 {
		name := strings.ToLower(call.Args[0])
		if t.commands["+"+strings.TrimLeft(name, "+-")] != nil && (t.commands[name] == nil || name[0] == '-') {
			name = "+" + strings.TrimLeft(name, "+-")
		}
		if t.commands[name] == nil {
			return Unknown("command", name, names)
		}
		names = []string{name}
	}
	for _, name := range names {
		switch c := t.commands[name]; {
		case c.Help == "":
		case len(c.synopsis()) > synopsisWidth:
			call.Printf("%s\n%*s %s", c.synopsis(), synopsisWidth, "", c.Help)
		default:
			call.Printf("%-*s %s", synopsisWidth, c.synopsis(), c.Help)
		}
	}
	return nil
}

// Complete extends the last word of a line that is being typed as far as is
// certain. If several words fit, it lists them.
func (t *Table) Complete(line string) (completed string, choices []string) {
	start := strings.LastIndexAny(line, " \t;") + 1
	before := strings.Fields(line[strings.LastIndexByte(line, ';')+1 : start])
	var offered []string
	if len(before) == 0 {
		offered = t.Names()
	} else if c := t.commands[strings.ToLower(before[0])]; c != nil && c.Complete != nil {
		if _, most := c.arity(); len(before) <= most {
			offered = c.Complete(before[1:])
		}
	}
	for _, word := range offered {
		if strings.HasPrefix(strings.ToLower(word), strings.ToLower(line[start:])) {
			choices = append(choices, word)
		}
	}
	switch len(choices) {
	case 0:
		return line, nil
	case 1:
		return line[:start] + Quote(choices[0]) + " ", nil
	}
	shared := []rune(choices[0])
	for _, word := range choices {
		for !strings.HasPrefix(word, string(shared)) && len(shared) > 0 {
			shared = shared[:len(shared)-1]
		}
	}
	if len(string(shared)) < len(line)-start {
		return line, choices
	}
	return line[:start] + string(shared), choices
}
