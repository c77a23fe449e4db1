// Package bench holds every benchmark but those of the ssh server. Run them all with
//
//	go test -bench . ./bench
//
// docs/performance.md says what each measures.
package bench
