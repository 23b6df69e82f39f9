<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
  "https://checkstyle.org/dtds/configuration_1_3.dtd">
<!-- Mistakes and names. The layout is google-java-format's business. -->
<module name="Checker">
  <module name="RegexpSingleline">
    <property name="format" value="[^\x00-\x7F]"/>
    <property name="message" value="Sources are ASCII: write an escape."/>
  </module>
  <!-- The table of words has several languages. -->
  <module name="SuppressionSingleFilter">
    <property name="files" value="words\.txt"/>
    <property name="checks" value="RegexpSingleline"/>
  </module>
  <!-- The starting file imports what a solution may want, and its "in" and "out" read as words. -->
  <module name="SuppressionSingleFilter">
    <property name="files" value="start[\\/]Main\.java"/>
    <property name="checks" value="AvoidStarImport|ConstantName"/>
  </module>
  <!-- Zuma's search and its bound each read as one argument, which docs/zuma-game.md follows line by
       line, and the file is pasted whole: the proof and the timings are of this very text. -->
  <module name="SuppressionSingleFilter">
    <property name="files" value="^(?!.*[\\/]study[\\/]zuma[\\/]).*\bZuma\.java$"/>
    <property name="checks" value="CyclomaticComplexity"/>
  </module>
  <module name="TreeWalker">
    <module name="AvoidStarImport"/>
    <module name="UnusedImports"/>
    <module name="RedundantImport"/>
    <module name="UnusedLocalVariable"/>
    <module name="TypeName"/>
    <module name="MethodName"/>
    <module name="ConstantName"/>
    <module name="MemberName"/>
    <module name="StaticVariableName"/>
    <module name="ParameterName"/>
    <module name="LocalVariableName"/>
    <module name="NeedBraces">
      <property name="allowSingleLineStatement" value="true"/>
    </module>
    <module name="EmptyCatchBlock"/>
    <module name="EmptyStatement"/>
    <module name="EqualsHashCode"/>
    <module name="FallThrough"/>
    <module name="StringLiteralEquality"/>
    <module name="SimplifyBooleanExpression"/>
    <module name="SimplifyBooleanReturn"/>
    <module name="MultipleVariableDeclarations"/>
    <module name="ModifierOrder"/>
    <module name="UpperEll"/>
    <module name="MethodLength">
      <property name="max" value="70"/>
    </module>
    <module name="CyclomaticComplexity">
      <property name="max" value="15"/>
      <property name="switchBlockAsSingleDecisionPoint" value="true"/>
    </module>
    <module name="TodoComment"/>
  </module>
</module>
