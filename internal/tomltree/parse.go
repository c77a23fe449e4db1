package tomltree

import (
	"errors"
	"fmt"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// Mistake is a place where a file is not TOML.
type Mistake struct {
	At      Place
	Message string
	// LostTable is set if it spoils a header, and so takes all the keys below.
	LostTable bool
}

// maxMistakes is how often parsing resumes before the file is given up as something other than TOML.
const maxMistakes = 50

// Parse reads a file into its root table. After a mistake it resumes at the
// next key or header, so that one run finds them all.
func Parse(file *File) (*Node, []Mistake) {
	root := &Node{At: Place{File: file}, KeyAt: Place{File: file}}
	p := parser{file: file, root: root, table: root}
	data := []byte(file.Text)
	for p.start < len(data) && len(p.mistakes) < maxMistakes {
		p.toml.Reset(data[p.start:])
		for p.toml.NextExpression() {
			p.expression(p.toml.Expression())
		}
		var mistake *unstable.ParserError
		if !errors.As(p.toml.Error(), &mistake) {
			break
		}
		p.recover(min(cap(data)-cap(mistake.Highlight), len(data)), mistake.Message)
	}
	return root, p.mistakes
}

type parser struct {
	toml     unstable.Parser
	file     *File
	start    int // of the text that toml was given
	done     int // the end of the last good expression
	root     *Node
	table    *Node // where keys now go
	mistakes []Mistake
	spare    []Node
	// runaway is a string of several lines that ends where another seems to begin.
	runaway *Node
}

// node allocates in batches, which is much of the time that a load takes.
func (p *parser) node(key string, keyAt, at Place) *Node {
	if len(p.spare) == 0 {
		// One node keeps its whole batch alive, so a short text gets a small one.
		p.spare = make([]Node, min(1+len(p.file.Text)/32, 32))
	}
	n := &p.spare[0]
	n.Key, n.KeyAt, n.At, p.spare = key, keyAt, at, p.spare[1:]
	return n
}

func (p *parser) place(n *unstable.Node) Place { return Place{p.file, p.start + int(n.Raw.Offset)} }

func (p *parser) expression(e *unstable.Node) {
	if e.Kind == unstable.KeyValue {
		p.keyValue(p.table, e)
		p.done = p.place(e).Offset + int(e.Raw.Length)
		return
	}
	parent, key := p.descend(p.root, e.Key())
	p.done = p.place(key).Offset
	p.table = p.member(key)
	p.table.headed = true
	old := parent.Get(p.table.Key)
	switch {
	case e.Kind == unstable.ArrayTable && old == nil:
		list := p.member(key)
		list.Kind, list.headed, list.Items = List, true, []*Node{p.table}
		parent.Set(list)
	case e.Kind == unstable.ArrayTable && old.Kind == List && old.headed:
		old.Items = append(old.Items, p.table)
	case old == nil:
		parent.Set(p.table)
	case e.Kind == unstable.Table && old.Kind == Table && !old.headed:
		p.table, old.headed = old, true
	default:
		p.twice(old, key)
	}
}

// member makes an empty table for a key.
func (p *parser) member(key *unstable.Node) *Node {
	return p.node(p.text(key), p.place(key), p.place(key))
}

// text returns a node's data, sharing the file's memory where it can.
func (p *parser) text(n *unstable.Node) string {
	written := p.file.Text[p.place(n).Offset:][:n.Raw.Length]
	for _, closingQuotes := range [...]int{0, 1, 3} {
		end := len(written) - closingQuotes
		if start := end - len(n.Data); start >= 0 && written[start:end] == string(n.Data) {
			return written[start:end]
		}
	}
	return string(n.Data)
}

// descend follows all but the last part of a dotted key.
func (p *parser) descend(table *Node, keys unstable.Iterator) (parent *Node, last *unstable.Node) {
	for keys.Next() && !keys.IsLast() {
		next := table.Get(p.text(keys.Node()))
		switch {
		case next == nil:
			next = p.member(keys.Node())
			table.Set(next)
		case next.Kind == List && next.headed:
			next = next.Items[len(next.Items)-1]
		case next.Kind != Table:
			p.twice(next, keys.Node())
			next = &Node{}
		}
		table = next
	}
	return table, keys.Node()
}

func (p *parser) keyValue(table *Node, pair *unstable.Node) {
	table, key := p.descend(table, pair.Key())
	member := p.member(key)
	if old := table.Get(member.Key); old != nil {
		p.twice(old, key)
		return
	}
	p.value(member, pair.Value())
	table.Set(member)
}

func (p *parser) value(n *Node, v *unstable.Node) {
	switch v.Kind {
	case unstable.Array: // the one kind that go-toml gives no place, so it keeps its key's
		n.Kind, n.Items = List, roomForChildren(v)
		for items := v.Children(); items.Next(); {
			item := p.node(n.Key, n.At, n.At)
			p.value(item, items.Node())
			item.KeyAt = item.At
			n.Items = append(n.Items, item)
		}
		return
	case unstable.InlineTable:
		n.At, n.headed, n.Items = p.place(v), true, roomForChildren(v)
		for pairs := v.Children(); pairs.Next(); {
			p.keyValue(n, pairs.Node())
		}
		return
	case unstable.String:
		n.Kind = String
	case unstable.Bool:
		n.Kind = Bool
	case unstable.Integer, unstable.Float:
		n.Kind = Number
	default:
		n.Kind = Date
	}
	n.At, n.Value = p.place(v), p.text(v)
	if endsInKey(n.Value) {
		p.runaway = n
	}
}

func roomForChildren(v *unstable.Node) []*Node {
	count := 0
	for children := v.Children(); children.Next(); {
		count++
	}
	return make([]*Node, 0, count)
}

func (p *parser) twice(old *Node, key *unstable.Node) {
	if len(p.mistakes) < maxMistakes {
		line, _ := old.KeyAt.Position()
		p.mistakes = append(p.mistakes, Mistake{At: p.place(key), Message: fmt.Sprintf("%.60q is already set on line %d", old.Key, line)})
	}
}

// recover records a syntax error at an offset, and chooses where to go on.
func (p *parser) recover(offset int, message string) {
	text := p.file.Text
	first := p.start // of the expression that failed
	if p.done > p.start {
		first = nextLine(text, p.done)
	}
	for first < offset && !hasContent(line(text, first)) {
		first = nextLine(text, first)
	}
	p.table.Incomplete = true
	lostTable := strings.HasPrefix(line(text, first), "[")
	if lostTable {
		p.table = &Node{}
	}

	p.start = strings.LastIndexByte(text[:offset], '\n') + 1
	if p.start > first && strings.TrimSpace(text[p.start:offset]) == "" && beginsExpression(line(text, p.start)) {
		// The parser ran on into the next expression: the mistake is on the line before.
		offset = len(strings.TrimRight(text[:p.start], " \t\n"))
		message = `a closing "}" or "]", or a comma, is missing`
	} else {
		message = explain(text, offset, message)
		p.start = nextLine(text, offset)
	}
	p.mistakes = append(p.mistakes, p.blameLongString(Mistake{Place{p.file, offset}, message, lostTable}, first))
	for p.start < len(text) && !beginsExpression(line(text, p.start)) {
		p.start = nextLine(text, p.start)
	}
}

// line returns the rest of the line from an offset, trimmed.
func line(text string, offset int) string {
	return strings.TrimSpace(text[offset:nextLine(text, offset)])
}

func nextLine(text string, offset int) int {
	if end := strings.IndexByte(text[offset:], '\n'); end >= 0 {
		return offset + end + 1
	}
	return len(text)
}

func hasContent(line string) bool { return line != "" && line[0] != '#' }

func beginsExpression(line string) bool {
	name := strings.TrimLeft(line, "[")
	rest := strings.TrimLeftFunc(name, func(r rune) bool { return isKeyCharacter(r) || r == '.' })
	if rest == name {
		return false
	}
	if name != line {
		return name[0] > '9'
	}
	return strings.HasPrefix(strings.TrimSpace(rest), "=")
}

func isKeyCharacter(r rune) bool {
	return r == '_' || r == '-' || '0' <= r && r <= '9' || 'a' <= r|0x20 && r|0x20 <= 'z'
}
