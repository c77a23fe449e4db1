// Package status is the state of a level in plain numbers, for scripts, tests and other programs.
package status
