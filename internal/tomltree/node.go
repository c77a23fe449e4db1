// Package tomltree reads TOML into a tree in which every key and value knows
// its place in its file, and keeps its order. Package content needs both: to
// point at a mistake however it was inherited, and to number entries as written.
package tomltree

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// File is a text that places refer to. Its lines end in \n.
type File struct {
	// Name is how messages call the file.
	Name string
	Text string

	// marks holds the position of every markEvery-th byte, so that finding one is quick however long its line.
	marks []position
}

// Place is a byte in a file.
type Place struct {
	File   *File
	Offset int
}

// Position returns the line and the column in characters, both from 1.
func (p Place) Position() (line, column int) {
	f := p.File
	if f.marks == nil {
		f.marks = []position{{1, 1}}
	}
	mark := p.Offset / markEvery
	for last := len(f.marks) - 1; last < mark; last++ {
		f.marks = append(f.marks, f.marks[last].after(f.Text[last*markEvery:][:markEvery]))
	}
	at := f.marks[mark].after(f.Text[mark*markEvery : p.Offset])
	return at.line, at.column
}

// InHeader reports whether the place is in a [header].
func (p Place) InHeader() bool {
	text := p.File.Text
	return strings.HasPrefix(line(text, strings.LastIndexByte(text[:p.Offset], '\n')+1), "[")
}

const markEvery = 256

type position struct{ line, column int }

// after returns the position at the end of a text that begins at p.
func (p position) after(text string) position {
	for i := range len(text) {
		switch {
		case text[i] == '\n':
			p = position{p.line + 1, 1}
		case utf8.RuneStart(text[i]):
			p.column++
		}
	}
	return p
}

// Kind is the sort of value that a Node holds.
type Kind uint8

// The kinds.
const (
	Table Kind = iota
	List
	String
	Bool
	Number
	Date
)

// Node is one value.
type Node struct {
	Kind Kind
	// Incomplete marks a table from which a mistake may have taken a key, so that
	// the lack of that key is not reported as a second mistake.
	Incomplete bool
	// headed marks a table that has had its [header].
	headed bool
	// Key is its name in its table. An item of a list has the list's key.
	Key string
	// KeyAt and At are where the key and the value begin.
	KeyAt, At Place
	// Value is the text of a string, or any other single value as it was written.
	Value string
	// Items are the members of a table or list, in order. Change a table's with Set and Delete.
	Items []*Node

	index map[string]int
}

// indexFrom is the size of table from which a map beats a search.
const indexFrom = 24

func (n *Node) find(key string) int {
	if len(n.Items) < indexFrom {
		return slices.IndexFunc(n.Items, func(item *Node) bool { return item.Key == key })
	}
	if n.index == nil {
		n.index = make(map[string]int, len(n.Items))
		for i, item := range n.Items {
			n.index[item.Key] = i
		}
	}
	if i, ok := n.index[key]; ok {
		return i
	}
	return -1
}

// Get follows keys down through tables. It returns nil if one is missing.
func (n *Node) Get(keys ...string) *Node {
	for _, key := range keys {
		if n == nil || n.Kind != Table {
			return nil
		}
		i := n.find(key)
		if i < 0 {
			return nil
		}
		n = n.Items[i]
	}
	return n
}

// Set adds a member to a table, in place of any with the same key.
func (n *Node) Set(member *Node) {
	if i := n.find(member.Key); i >= 0 {
		n.Items[i] = member
		return
	}
	if n.index != nil {
		n.index[member.Key] = len(n.Items)
	}
	n.Items = append(n.Items, member)
}

// Delete takes a member out of a table and returns it, or nil.
func (n *Node) Delete(key string) *Node {
	i := n.find(key)
	if i < 0 {
		return nil
	}
	member := n.Items[i]
	n.Items, n.index = slices.Delete(n.Items, i, i+1), nil
	return member
}

// Take empties a table or list and returns its members, so that a loop can put
// back those that it keeps. They share memory: put back at most one for each taken.
func (n *Node) Take() []*Node {
	members := n.Items
	n.Items, n.index = members[:0], nil
	return members
}

// Clone copies a node. The copy shares its members.
func (n *Node) Clone() *Node {
	clone := *n
	clone.Items, clone.index = slices.Clone(n.Items), nil
	return &clone
}

// Within returns the place of a character inside a string, given its line and
// column there, from 1. Where escapes make the string differ from what is
// written, it returns the nearest place that it is sure of.
func (n *Node) Within(line, column int) Place {
	written := n.At.File.Text[n.At.Offset:]
	body := written[1:]
	if strings.HasPrefix(written, `"""`) || strings.HasPrefix(written, `'''`) {
		body = strings.TrimPrefix(written[3:], "\n")
	}
	offset := 0
	for at, atLine, atColumn := 0, 1, 1; at < len(n.Value) && (atLine < line || atColumn < column); {
		r, size := utf8.DecodeRuneInString(n.Value[at:])
		if r == '\n' && atLine == line || !strings.HasPrefix(body[offset:], n.Value[at:at+size]) {
			break
		}
		at, offset, atColumn = at+size, offset+size, atColumn+1
		if r == '\\' && written[0] == '"' {
			offset++
		} else if r == '\n' {
			atLine, atColumn = atLine+1, 1
		}
	}
	return Place{n.At.File, len(n.At.File.Text) - len(body) + offset}
}
