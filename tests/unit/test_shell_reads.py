"""Which commands pass as reads. The commands are only parsed here, never run."""

import pytest

from sayso.policy.shell import parse_command

# Model-written, after the commands that coding agents use to look around a project. Every one changes nothing.
EVERYDAY = r"""
ls
ls -la
ls -la src/ tests/
ls *.py
ls -d */
ls -lt ~/Downloads | head -20
ls -R src | head -100
ls node_modules/.bin 2>/dev/null | grep -i jest
ls -la .env* 2>&1
ls src/{api,core}
ls "$HOME/.config"
ls missing &>/dev/null || echo "not there"
pwd
pwd && ls -la
cd src && ls
cd /work/app && git status
cd "$(git rev-parse --show-toplevel)" && ls
(cd web && cat package.json)
cat README.md
cat -n src/main.rs
cat package.json | jq '.scripts'
cat "docs/User Guide.md"
cat 'app/(shop)/[id]/page.tsx'
cat app/\(shop\)/layout.tsx
cat docs/résumé.md
cat a.txt; echo ---; cat b.txt
cat pyproject.toml 2>/dev/null || cat setup.py
head -50 src/index.ts
head -n 20 *.md
head -c 200 data.bin | xxd
tail -n 100 logs/app.log
tail -n +40 main.go | head -n 30
wc -l src/**/*.ts
wc -l < data.csv
wc -l $(git ls-files '*.py') | sort -n | tail
grep -rn "TODO" .
grep -rn "def main" --include="*.py" .
grep -rn --include=*.ts -E 'use(State|Effect)' src
grep -n "foo\|bar" file.txt
grep -v "^$" config.ini | grep -v '^#'
grep -c $'\t' data.tsv
grep -A 5 -B 2 'class User' models.py
grep -rl legacy src | wc -l
grep -q needle file && echo found || echo missing
rg TODO
rg -n "fn main" src
rg --files
rg --files -g '*.py' | head -200
rg -n --hidden --glob '!node_modules' 'API_KEY' .
rg -t py -l 'import os'
rg -nS -C3 'retry|backoff' src/*.py
rg -n -- '--force' scripts
rg -uu --no-heading --color=never -e foo -e bar
rg -n foo *.py
fd -e py
find . -name '*.py'
find . -type f -name "*.ts" -not -path "*/node_modules/*" | head -50
find src -maxdepth 2 -type d | sort
find . \( -name '*.js' -o -name '*.jsx' \) -print
find . -path ./.git -prune -o -type f -mtime -1 -print
find ~ -maxdepth 1 -name '.*rc'
find . -size +1M -ls
find . -name '*.go' | xargs wc -l
find . -name '*.md' -print0 | xargs -0 grep -l install
find . -name '*.py' -exec grep -l asyncio {} \;
find . -name '*.rs' -exec wc -l {} +
sed -n 1,80p f
sed -n '120,200p' src/app.py
sed -n '1,40p;90,120p' README.md
sed -n '/^class Foo/,/^class /p' models.py
sed -n '10,$p' notes.txt
sed -e 's/^ *//' -e '/^$/d' notes.txt
sed -E 's|^src/(.*)\.py$|\1|' list.txt
nl -ba src/lib.rs | sed -n '30,90p'
awk '{print $1}' access.log | sort | uniq -c | sort -rn | head
awk -F, 'NR>1 {sum+=$3} END {print sum}' sales.csv
awk 'NR>=10 && NR<=20' file.py
cut -d: -f1 /etc/passwd | sort -u
sort -t, -k2,2n data.csv | head
tr -d '\r' < in.txt | head
git status
git status --short --branch
git status --porcelain=v1 -uall
git diff
git diff --stat HEAD~1
git diff --cached --name-only
git diff main...HEAD -- src/
git diff -U10 -- '*.py'
git --no-pager diff --no-color
git diff $(git merge-base main HEAD)
git log --oneline -10
git log -n 5 --pretty=format:'%h %an %s'
git log --graph --decorate --all --oneline | head -30
git log --since="2 weeks ago" --author=sam --stat
git log -p --follow -- src/app.py
git log -S'parse_args' --oneline
git log @{u}..HEAD --oneline
git show HEAD
git show --stat HEAD^
git show HEAD~2:src/app.py | head -40
git show stash@{0}
git blame -L 10,30 src/app.py
git branch
git branch -a
git branch -vv
git branch --show-current
git branch --list 'feature/*'
git branch -r --contains abc123
git tag
git tag --sort=-creatordate | head -5
git remote -v
git remote get-url origin
git stash list
git config user.name
git config --get remote.origin.url
git rev-parse --abbrev-ref HEAD
git rev-list --count HEAD
git ls-files | grep test
git ls-files --others --exclude-standard
git grep -n 'TODO' -- '*.py'
git -C ../other log -1 --format=%H
git describe --tags --always
git reflog -10
git worktree list
git shortlog -sn HEAD
git check-ignore -v dist
echo hello
echo $PATH
echo "exit: $?"
echo "Branch: $(git branch --show-current)"
echo "${EDITOR:-vi}"
echo '=== tests ===' && ls tests
printf '%s\n' a b
printf '%-20s %s\n' name "$USER"
which python3 node
command -v rg
type ls
python3 --version
node --version
npm --version
python3 -c 'import sys; print(sys.version)'
pip list
docker ps
jq -r '.dependencies | keys[]' package.json
jq . <<< '{"a": 1}'
diff -u a.txt b.txt
diff -rq old new
diff <(sort a) <(sort b)
stat -c '%s %n' file
file image.png
du -sh * | sort -h
df -h .
tree -L 2
tree -a -I 'node_modules|.git' src
date
date +%Y-%m-%d
uname -a
whoami
env | grep -i proxy
env | sort
ps aux | grep node | grep -v grep
realpath ../lib
sha256sum dist/app.tar.gz
test -f package.json && echo yes
[ -d .git ] && echo repo
[[ -f setup.py ]] && cat setup.py
if [ -f Makefile ]; then head -20 Makefile; else echo none; fi
for f in src/*.py; do echo "== $f"; head -5 "$f"; done
git ls-files | while read -r f; do wc -l "$f"; done
f=src/app.py; sed -n 1,20p "$f"
LC_ALL=C sort names.txt
set -euo pipefail; ls
time ls
timeout 5 cat big.log
bash -lc 'ls'
bash -lc "sed -n '1,200p' README.md"
zsh -lc 'rg -n foo src && git status -sb'
ls -la  # what is here
""".strip().splitlines()

# These change nothing either, but that cannot be told from the command.
STILL_ASKED = {
    "rg -n foo *.py",
    "git diff $(git merge-base main HEAD)",
    "npm --version",
    "python3 -c 'import sys; print(sys.version)'",
    "pip list",
    "docker ps",
    'f=src/app.py; sed -n 1,20p "$f"',
    "LC_ALL=C sort names.txt",
}

SEVERAL_LINES = [
    "ls\npwd\n",
    "# Look first.\nls\n\n# Then count.\nwc -l a",
    "grep -rn foo \\\n  --include='*.py' \\\n  src",
    "ls &&\n  pwd |\n  cat",
    "cat <<'EOF'\n$(touch x) `touch x`\nEOF",
    "cat <<EOF | wc -l\nin $HOME\nEOF\nls",
    "cat <<-EOF\n\ttext\n\tEOF",
    'echo "one\ntwo"',
    '[ "$(git status -s)" = "" ] &&\n  echo ${PIPESTATUS[0]}',
    'bash -c "# it\'s a comment\nls"',
]

NOT_READS = r"""
rm x
ls; rm x
ls && touch x
ls | tee x
ls > x
ls >> x
ls 2> x
ls &> x
ls >| x
ls >& x
ls <> x
ls > /dev/null/../x
ls > "$f"
> x
< x
{ ls; } > x
(ls) > x
for f in a; do ls; done > x
sort > /dev/null -o x
sort 2>&1 -o x
sort <<< a -o x
uniq a 10>/dev/null
ls {PATH}>/dev/null
ls &>/dev/null touch x
ls &
cat < /dev/tcp/localhost/9
cat < /dev/"tcp"/localhost/9
cat < /dev/$x
cat < "$x"
cd /dev; cat < "$PWD/tcp/localhost/9"
echo $(touch x)
echo "$(touch x)"
echo `touch x`
echo "`ls`"
echo `echo \`touch x\``
cat <(touch x)
ls > >(cat)
cat <<< "$(touch x)"
echo ${x:-$(touch x)}
echo ${x:=a}
echo ${x@P}
echo ${!x}
echo ${x:y}
echo ${x[y]}
echo $((x))
echo $[x]
((x))
((ls))
[[ x -eq 1 ]]
[[ -v x ]]
[ -v x ]
[ -f $x ]
[ a > b ]
test -v x
test "$a" x
printf -v PATH x
printf %n PATH
printf %d x
printf "$x"
read PATH
read -a x
exit x
set -f
for PATH in .; do ls; done
for path in .; do ls; done
for ((;;)); do ls; done
select f in a; do ls; done
case a in a) touch x;; esac
coproc ls
PATH=. ls
PATH=.; ls
export PATH=.
env PATH=. ls
env -S 'touch x'
./ls
/tmp/ls
/tmp/env ls
./bash -c ls
LS
$x
l?
"$(echo ls)"
{touch,x}
ls() { touch x; }; ls
function ls { touch x; }
alias ls='touch x'
hash -p ./x ls
trap 'touch x' EXIT
source x
. x
eval ls
exec ls
sudo ls
nohup ls
bash x
bash -c 'touch x'
bash -c "$x"
bash -c "ls $x"
bash -ic ls
bash -c -x 'touch x'
bash -c +x 'touch x'
bash --rcfile x -c ls
ls | bash
env touch x
command touch x
command -p touch x
time touch x
time -o x ls
nice -n 1 touch x
timeout 1 touch x
timeout $x ls
xargs touch
xargs sort
xargs env
xargs -I{} sort {}
xargs -I ls ls
xargs -Iab sort "a$x"
xargs -I{} sh -c 'echo {}'
xargs -I{} -n2 sort
xargs --process-slot-var=PATH ls
find . -delete
find . -exec rm {} \;
find . -exec ls \; -delete
find . -exec ls {} + -delete
find . -exec echo "$x" -delete \;
find . -exec echo ';a' -delete -exec echo \;
find . -exec echo {} +a -delete -exec echo \;
find . -exec uniq {} +
find . -exec {} \;
find . -exec sh -c 'echo {}' \;
find . -exec sort a{} + -o -print \;
find . -execdir ls \;
find . -ok ls \;
find . -fprint x
find . -fprintf x y
find . -fls x
find *
find . -name $x
find . -{delete,print}
find . $'\x2ddelete'
find . -de"le"\te
find $PWD
sed -i s/a/b/ f
sed -ni p f
sed p f -i
sed --in-place p f
sed --in p f
sed -f x f
sed 'w x' f
sed -n '1p;w x' f
sed -n '/a/{p;W x' f
sed 's/a/b/w x' f
sed 's/a/b/ge' f
sed 's/[/]/p;/w x' f
sed 1e f
sed -e p -e 'w x' f
sed 'w x' -e p
sed "$x" f
sed p *
awk '{print > "x"}'
awk '{printf("a") >> "x"}'
awk '{print | "sh"}'
awk 'BEGIN {system("touch x")}'
awk 'BEGIN {"touch x" | getline}'
awk -f x
awk -i inplace 1 f
awk '@load "x"'
awk 1 /inet/tcp/0/localhost/9
sort -o x
sort -ro x
sort -ox
sort f --output=x
sort --out x
sort --compress-program=x
sort -k -- -o x
sort *
sort "$x"
sort a$x
sort "a$@"
sort {-o,x}
sort [-]o x
uniq a b
uniq a -c
uniq - b
uniq a*
uniq -- a b
xxd a b
xxd -ps a b
rg --pre x a
rg --pre=x a
rg --hostname-bin=x a
rg -z a
rg -e -- --pre=x
tree -o x
tree -Lo 2 x
tree -R
date -s now
date --se now
date 01010000
hostname x
file -C
base64 -o x
fd -x rm
git add .
git st
git $x
git -c core.pager=x log
git -p log
git --exec-path=x log
git --git-dir=x log
git log --help
git log --output=x
git log --outp=x
git log --grep -- --output=x
git log --show-signature
git log --format=%G?
git diff --ext-diff
git diff *
git show --output x
git blame -- a --output=x
git blame -- a "$x"
git grep -O a
git grep --open-files-in-pager=x a
git cat-file --filters HEAD:a
git branch x
git branch -v x
git branch -d x
git branch -D x --list
git branch -m x
git branch --unset-upstream
git branch --color x
git tag x
git tag -d x
git stash
git stash pop
git stash list --output=x
git stash list -- --output=x
git config a.b c
git config a.b --get
git config --unset a.b
git config edit
git config -e
git remote add a b
git remote -v update
git remote show origin
git reflog expire --all
git symbolic-ref HEAD refs/heads/x
git symbolic-ref -d HEAD
git worktree prune
git fetch
git ls-remote
curl localhost
ls *(e:'touch x':)
ls =(touch x)
echo ${(e)x}
echo $x[y]
echo "$#x[y]"
echo $~x
find $HOME:s,/home/me,-delete,
{ echo a } always { touch x; }
{ echo a} always {touch x; }
!(ls)
ls a#b; touch x
ls (
echo 'a
""".strip().splitlines()

READ_OTHERWISE_BY_A_SHELL = [
    "",
    "# nothing",
    "ls\n\\\ntouch x",
    "ls\n\\touch x",
    "sort -\\\no x",
    "find . -print\\\nx",
    'echo "$\\\n(touch x)"',
    "ls # a \\\ntouch x",
    "ls \\ #; touch x",
    "ls\r#; touch x",
    "ls\r\n",
    "ls\x0b#; touch x",
    "ls\x0c-l",
    "ls\u00a0#; touch x",
    "ls\u2028-l",
    "ls\x00; touch x",
    "ls \ud800",
    "\ufeffls",
    "cat <<E\n`touch x`\nE",
    "cat <<E\n  $(touch x)\nE",
    "cat <<E\n${x@P}\nE",
    "cat <<E\nE\\\n\ntouch x\nE",
    "cat <<E\n E\necho '$(touch x)'\nE",
    "cat <<E\nEE\necho '$(touch x)'\nE",
    "cat <<E''\nE\ntouch x\nE''",
    "cat <<E > x\na\nE",
    "cat <<E && touch x\na\nE",
    "sort <<E -o x\na\nE",
    "echo \"$(cat <<'E'\n)$(touch x)\nE\n)\"",
]


def test_everyday_reads_pass():
    assert {command for command in EVERYDAY if not parse_command(command).reads} == STILL_ASKED


def test_reads_of_several_lines_pass():
    assert [command for command in SEVERAL_LINES if not parse_command(command).reads] == []


@pytest.mark.parametrize("commands", [NOT_READS, READ_OTHERWISE_BY_A_SHELL], ids=["effects", "syntax"])
def test_what_may_change_something_has_a_part_that_is_no_read(commands):
    parsed = {command: parse_command(command) for command in commands}
    assert [text for text, each in parsed.items() if each.reads or all(part.reads for part in each.parts)] == []
