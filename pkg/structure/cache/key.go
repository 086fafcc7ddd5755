package cache

import (
	"bufio"
	"context"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"reflect"
	"runtime"
	"slices"
	"strings"

	"github.com/parasem/parasem/internal/num"
	"github.com/parasem/parasem/pkg/structure/progress"
)

// ErrKeyless is the cause when [Key] cannot tell what a value will do.
var ErrKeyless = errors.New("no cache key")

// maxDepth is above any tree's; a value that nests deeper points back at itself.
const maxDepth = 20000

type userKey struct{}

// WithKey lets calls with the user's own functions and types use the cache. The
// key stands for their code and for what they capture, so change it when they change.
func WithKey(ctx context.Context, key string) context.Context {
	return context.WithValue(ctx, userKey{}, key)
}

// Key returns a name for the content of the parts, the same in every program
// built from the same source.
//
// Pointers are followed, maps count in any order, and a [Saver] counts by what
// it saves and by its fields tagged `cache:"unsaved"`. A struct counts without a
// field named Threads, a [progress.Func], locks, pools, and fields tagged
// `cache:"-"`; one with a field tagged `cache:"refuse"` is an error.
// A top-level function of parasem, or one of its types in an
// interface, counts by all the source that it can reach, comments aside. Other
// functions, closures, types with methods and channels give [ErrKeyless].
func Key(ctx context.Context, parts ...any) (string, error) {
	hash := sha256.New()
	k := keyer{out: bufio.NewWriter(hash), code: ownCode(), fields: map[reflect.Type][]int{}}
	k.userKey, _ = ctx.Value(userKey{}).(string)
	for _, part := range parts {
		k.string(fmt.Sprintf("%T", part))
		k.value(reflect.ValueOf(part), 0)
	}
	_ = k.out.Flush() // a hash takes any bytes
	if k.err != nil {
		return "", k.err
	}
	return fmt.Sprintf("%s%x", k.label, hash.Sum(nil)[:16]), nil
}

// keyer writes values so that different content never gives the same bytes.
type keyer struct {
	out     *bufio.Writer
	code    *code
	userKey string
	fields  map[reflect.Type][]int // those that count
	label   string                 // the first function's name, for people who look in the folder
	err     error
}

func (k *keyer) number(n uint64) {
	_, _ = k.out.Write(binary.AppendUvarint(k.out.AvailableBuffer(), n))
}

func (k *keyer) string(s string) {
	k.number(uint64(len(s)))
	_, _ = k.out.WriteString(s)
}

// flag writes a truth value and returns it.
func (k *keyer) flag(b bool) bool {
	k.number(num.One[uint64](b))
	return b
}

func (k *keyer) value(v reflect.Value, depth int) {
	if depth > maxDepth {
		k.err = fmt.Errorf("%w: a %v holds itself", ErrKeyless, v.Type())
	}
	switch {
	case k.err != nil, !v.IsValid():
	case v.Kind() == reflect.String:
		k.string(v.String())
	case v.CanInt():
		k.number(uint64(v.Int()))
	case v.CanUint():
		k.number(v.Uint())
	case v.CanFloat():
		k.number(math.Float64bits(v.Float()))
	case v.CanComplex():
		k.string(fmt.Sprint(v.Complex()))
	case v.Kind() == reflect.Bool:
		k.flag(v.Bool())
	case v.Kind() == reflect.Struct:
		for _, i := range k.countedFields(v.Type()) {
			k.value(v.Field(i), depth+1)
		}
	case v.Kind() == reflect.Array || !k.flag(v.IsNil()):
		k.contents(v, depth+1)
	}
}

func (k *keyer) contents(v reflect.Value, depth int) {
	switch v.Kind() {
	case reflect.Slice, reflect.Array:
		k.number(uint64(v.Len()))
		for i := range v.Len() {
			k.value(v.Index(i), depth)
		}
	case reflect.Map:
		k.entries(v, depth)
	case reflect.Pointer:
		if v.Type().Implements(reflect.TypeFor[Saver]()) {
			k.saver(v, depth)
			return
		}
		k.value(v.Elem(), depth)
	case reflect.Interface:
		k.dynamicType(v.Elem().Type())
		k.value(v.Elem(), depth)
	case reflect.Func:
		name := runtime.FuncForPC(v.Pointer()).Name()
		if k.declaration(name) && k.label == "" {
			k.label = name[strings.LastIndex(name, "/")+1:] + "-"
		}
	default:
		k.err = fmt.Errorf("%w: a %v has no content", ErrKeyless, v.Type())
	}
}

func (k *keyer) saver(v reflect.Value, depth int) {
	t := v.Type().Elem()
	// The pointer is made anew, as one from an unexported field has no methods.
	model, _ := reflect.TypeAssert[Saver](reflect.NewAt(t, v.UnsafePointer()))
	if k.err = model.Save(k.out); t.Kind() != reflect.Struct {
		return
	}
	for i := range t.NumField() {
		if t.Field(i).Tag.Get("cache") == "unsaved" {
			k.value(v.Elem().Field(i), depth)
		}
	}
}

func (k *keyer) entries(m reflect.Value, depth int) {
	var entry strings.Builder
	outer := k.out
	k.out = bufio.NewWriterSize(&entry, 64)
	entries := make([]string, 0, m.Len())
	for key, value := range m.Seq2() {
		k.value(key, depth)
		k.value(value, depth)
		_ = k.out.Flush()
		entries = append(entries, entry.String())
		entry.Reset()
	}
	k.out = outer
	slices.Sort(entries)
	k.number(uint64(len(entries)))
	for _, entry := range entries {
		k.string(entry)
	}
}

func (k *keyer) countedFields(t reflect.Type) []int {
	counted, known := k.fields[t]
	if known {
		return counted
	}
	for i := range t.NumField() {
		switch field := t.Field(i); {
		case field.Tag.Get("cache") == "refuse":
			k.err = fmt.Errorf("a %v cannot be an argument of a cached function; pass the data that it gives", t)
		case field.Tag.Get("cache") == "-", field.Name == "Threads", field.Type == reflect.TypeFor[progress.Func](),
			slices.Contains([]string{"sync.Mutex", "sync.RWMutex", "sync.Once", "sync.Pool"}, strings.TrimPrefix(field.Type.String(), "*")):
		default:
			counted = append(counted, i)
		}
	}
	k.fields[t] = counted
	return counted
}

// dynamicType covers methods that no signature leads to.
func (k *keyer) dynamicType(t reflect.Type) {
	k.string(t.String())
	if t.NumMethod() > 0 {
		if t.Kind() == reflect.Pointer {
			t = t.Elem()
		}
		k.declaration(t.PkgPath() + "." + t.Name())
	}
}

// declaration writes the code behind a full name, and reports whether it is parasem's.
func (k *keyer) declaration(name string) bool {
	k.string(name)
	digest, ours := k.code.digest(name)
	switch {
	case ours:
		k.string(digest)
	case k.userKey != "":
		k.string(k.userKey)
		k.string(k.code.wholeDigest()) // the user's code may call any of it
	default:
		k.err = fmt.Errorf("%w: %s is not a top-level declaration of parasem", ErrKeyless, name)
	}
	return ours
}
