package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"regexp"
	"strings"

	"ttyrant/content/form"
)

// comments holds doc comments by "package.Type" and "package.Type.Field".
type comments map[string]string

func readComments(root string, packages ...string) (comments, error) {
	docs := comments{}
	for _, dir := range packages {
		paths, err := filepath.Glob(filepath.Join(root, dir, "*.go"))
		if err != nil {
			return nil, err
		}
		for _, path := range paths {
			file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.ParseComments)
			if err != nil {
				return nil, err
			}
			docs.addFile(file)
		}
	}
	return docs, nil
}

func (docs comments) addFile(file *ast.File) {
	for _, declaration := range file.Decls {
		group, ok := declaration.(*ast.GenDecl)
		if !ok || group.Tok != token.TYPE {
			continue
		}
		for _, spec := range group.Specs {
			spec := spec.(*ast.TypeSpec)
			name := file.Name.Name + "." + spec.Name.Name
			docs[name] = oneLine(group.Doc)
			if fields, ok := spec.Type.(*ast.StructType); ok {
				for _, field := range fields.Fields.List {
					for _, fieldName := range field.Names {
						docs[name+"."+fieldName.Name] = oneLine(field.Doc)
					}
				}
			}
		}
	}
}

func oneLine(comment *ast.CommentGroup) string {
	return strings.Join(strings.Fields(comment.Text()), " ")
}

var capitalised = regexp.MustCompile(`\b[A-Z][A-Za-z]*\b`)

// ofType describes a form under the key that data gives it.
func (docs comments) ofType(f *form.Form, key string) string {
	if rest, ok := strings.CutPrefix(docs[f.Type.String()], f.Type.Name()+" "); ok {
		return "`" + key + "` " + rest
	}
	return ""
}

// ofField describes a key of a table, calling the table's fields by their keys.
func (docs comments) ofField(table *form.Form, field *form.Field) string {
	text := docs[field.Owner.String()+"."+field.GoName]
	if text == "" {
		return docs.ofType(field.Form, field.Key)
	}
	// Past the first sentence, a capital may be only a capital.
	first, rest, more := strings.Cut(text, ". ")
	first = capitalised.ReplaceAllStringFunc(first, func(word string) string {
		for _, sibling := range table.Fields {
			if sibling.GoName == word {
				return "`" + sibling.Key + "`"
			}
		}
		return word
	})
	if more {
		return first + ". " + rest
	}
	return first
}
