"""Random trees, requests and rule systems over a vocabulary so small that they often match."""

import random

from tests.sentences import HEADER

TAGS = ("VERB", "NOUN", "NOUN", "DET")
LEMMAS = ("take", "walk", "été", 'a"b', "back\\slash")
LABELS = ("obj", "obj", "obj:lvc", "nsubj", "conj")


def quoted(text):
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


class Writer(random.Random):
    def maybe(self, chance=0.5):
        return self.random() < chance

    def some(self, make, least, most):
        return [make() for _ in range(self.randint(least, most))]

    def corpus(self, size=8):
        return HEADER + "".join(self.sentence(number) for number in range(size))

    def sentence(self, number):
        words = list(range(1, self.randint(2, 7)))
        order = self.sample(words, len(words))
        heads = {
            w: self.choice(order[:n]) if n and self.maybe(0.93) else 0 for n, w in enumerate(order)
        }
        mwe = sorted(self.sample(words, min(2, len(words)))) if self.maybe(0.3) else []
        lines = [f"# sent_id = s{number % 3}"]
        for word in words:
            lemma, label = self.choice(LEMMAS), self.choice(LABELS) if heads[word] else "root"
            if word == 2 < len(words) and self.maybe(0.2):
                lines.append("2-3\tboth" + "\t_" * 8 + "\t*")
            feats = self.choice(["_", "Number=Sing", "Case=Acc|Number=Plur"])
            deps = self.choice(["_", "_", f"{heads[word]}:{label}", f"{self.choice(words)}:obj"])
            code = ("1:LVC.full" if word == mwe[0] else "1") if word in mwe else "*"
            cells = [word, lemma, lemma, self.choice(TAGS), "_", feats, heads[word], label, deps]
            lines.append("\t".join(map(str, [*cells, self.choice(["_", "Note=x"]), code])))
            if self.maybe(0.05):
                lines.append(f"{word}.1\tgap\ttake\tVERB\t_\t_\t_\t_\t{word}:conj\t_\t*")
        return "\n".join(lines) + "\n\n"

    def feature_tests(self):
        lemma, tag = quoted(self.choice(LEMMAS)), self.choice(TAGS)
        groups = [
            [f"upos={tag}", f"upos<>{tag}", "upos=VERB|NOUN", "upos", 'upos=re"[VN].*"'],
            [f"lemma={lemma}", f"lemma<>{lemma}", "lemma=/(ta|wa).*/", "lemma<>/T.*/i"],
            ["Number", "!Number", "Number=Sing", "Number<>Sing", "Case=Acc/Number=Sing"],
            ["Note=x", "!Note", "!label", "wordform"],
        ]
        return ", ".join(map(self.choice, self.sample(groups, self.choice([0, 1, 1, 1, 2]))))

    def arrow(self):
        labels = ["obj", "obj|conj", "^obj", "1=obj", "1=obj|nsubj, !enhanced", "E:obj", "2=*"]
        return self.choice(["->", "->", '-[re"obj.*"]->', *(f"-[{label}]->" for label in labels)])

    def clauses(self, new, old, edges):
        nodes, found = [*old, *new], []
        for node in new:
            brackets = self.some(lambda: f"[{self.feature_tests()}]", 1, 1 + self.maybe(0.1))
            found.append(f"{node} {' | '.join(brackets)}")
            if nodes.index(node) and self.maybe(0.8):
                ends = self.sample([node, self.choice(nodes[: nodes.index(node)])], 2)
                edges = [*edges, f"e{node[0].lower()}"] if (named := self.maybe(0.3)) else edges
                found.append(
                    f"{edges[-1] + ': ' if named else ''}{ends[0]} {self.arrow()} {ends[1]}"
                )
        return found + self.some(lambda: self.constraint(nodes, edges), not new, 2), edges

    def constraint(self, nodes, edges):
        a, b = self.sample(nodes, 2) if nodes[1:] else nodes * 2
        options = [
            f"{a} {self.arrow()} *",
            f"* {self.arrow()} {a}",
            f"{a}.form <> take",
            f"!{a}.Case",
        ]
        if a != b:
            options += [f"{a} {sign} {b}" for sign in ("<", "<<", ">>", "->>", self.arrow())]
            options += [f"{a}.lemma = {b}.form", f"{a}.Number <> {b}.Number"]
            options += [f"length({a}, {b}) <= 2", f"delta({a}, {b}) > 1"]
        if edges:
            e, f = self.choice(edges), self.choice(edges)
            options += [f"{e}.length > 1", f"{e}.delta = -1", f"{a} << {e}", f"{e}.label = obj"]
            options += [f"{e} >< {f}", f"{e} <> {f}", f"{e}.label <> {f}.label"] * (e != f)
        return self.choice(options)

    def request(self, nodes=None):
        nodes = nodes or ["A", "B", self.choice(["D", "D", "D$"]), "F"][: self.randint(1, 4)]
        clauses, edges = self.clauses(nodes, [], [])
        blocks = [f"pattern {{ {'; '.join(clauses)} }}"]
        for _ in range(self.choice([0, 0, 1, 2])):
            inner, _ = self.clauses(["X", "Y"][: self.randint(0, 2)], nodes, edges)
            blocks.append(f"{self.choice(['with', 'without'])} {{ {'; '.join(inner)} }}")
        if self.maybe(0.1):
            tests = ["is_tree", "is_not_forest", "is_projective", "is_not_cyclic", 'sent_id = "s1"']
            blocks.append(f"global {{ {self.choice(tests)} }}")
        return "\n".join(blocks)

    def marking_rule(self, name):
        if self.maybe(0.3):
            flag = self.choice(["never", "always"])
            action = self.choice([f"C.{flag} = yes"] * 3 + ["del_node C"])
            test = self.choice([self.feature_tests(), "lemma=words.w"])
            table = "\n#BEGIN words\nw\ntake\nété\n#END" * ("words" in test)
            request = f"pattern {{ C [!{flag}]; C -[{self.choice('vn')}]-> A; A [{test}] }}"
            return f"rule {name} {{ {request} commands {{ {action} }} }}{table}"
        nodes = ["A", "B", "D"][: self.randint(1, 3)]
        words = self.sample(nodes, self.randint(1, len(nodes)))
        typed = "; ".join(f"{node}.upos = *" for node in nodes if self.maybe(0.9))
        guard = "; ".join(f"C -> {word}" for word in words if word == words[0] or self.maybe(0.9))
        links = "; ".join(
            f"add_edge C -[{r}]-> {word}" for r, word in zip("vnw", words, strict=False)
        )
        return (
            f"rule {name} {{ {self.request(nodes)} pattern {{ {typed} }}\n"
            f"without {{ C [{self.choice([f'lvc={name}'] * 4 + ['lvc'])}]; {guard} }}\n"
            f"commands {{ add_node C; C.lvc = {name}; {links} }} }}"
        )

    def marking_system(self):
        names = [f"r{number}" for number in range(self.randint(1, 3))]
        rules = "\n".join(map(self.marking_rule, names))
        step = self.choice(["Onf(p)", f"Seq({', '.join(f'Onf(p.{name})' for name in names)})"])
        return f"package p {{\n{rules}\n}}\nstrat main {{ {step} }}\n"

    def command(self):
        (a, b), arrow = self.sample("AB", 2), self.choice(["==>", "=[^obj]=>"])
        return self.choice(
            [
                f"{a}.upos = {self.choice(TAGS)}",
                f"{a}.Mix = {b}.form[:2] + {quoted(self.choice(LEMMAS))} + e.1",
                f"del_feat {a}.Number",
                f"add_edge {a} -[{self.choice([*LABELS, 'E:obj', '1=dep, 2=e.1'])}]-> {b}",
                f"del_edge {a} -[obj]-> {b}",
                f"shift{self.choice(['', '_in', '_out'])} {a} {arrow} {b}",
                f'{self.choice(["append_feats", "prepend_feats"])} "+" {a} =[re"N.*"]=> {b}',
                f"unorder {a}; insert {a} {self.choice([':<', ':>'])} {b}",
            ]
        )

    def rewriting_rule(self, name):
        last = [
            "e.2 = new",
            "del_feat e.2",
            "del_edge e",
            "del_node B",
            "add_node N :> B; N.form = n",
        ]
        commands = [
            f"B.{name} = done",
            *self.some(self.command, 0, 2),
            *self.sample(last, self.maybe()),
        ]
        if commands[-1].startswith(("e.", "del_feat e")):
            commands.insert(1, commands.pop())
            del commands[2:]
        edge = f"A [upos]; B [upos, !{name}]; e: A -[{self.choice(['obj', 'conj', 'obj:lvc'])}]-> B"
        return f"rule {name} {{ pattern {{ {edge} }} commands {{ {'; '.join(commands)} }} }}"

    def step(self, depth):
        if not depth or self.maybe(0.2):
            return self.choice(["one", "two"])
        arity = {"Onf": 1, "Try": 1, "Pick": 1, "Iter": 1, "Seq": 2, "Alt": 2, "If": 3}
        name = self.choice([*arity, "Onf", "Onf"])
        return f"{name}({', '.join(self.step(depth - 1) for _ in range(arity[name]))})"

    def rewriting_system(self):
        rules = "\n".join(map(self.rewriting_rule, ["one", "two"]))
        return f"{rules}\nstrat main {{ {self.step(3)} }}\n"
